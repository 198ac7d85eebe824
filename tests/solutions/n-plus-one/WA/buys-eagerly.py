def solution(coin, cards):
    n = len(cards)
    hand = set(cards[:n // 3])
    reached = 1
    for top in range(n // 3, n, 2):
        drawn = cards[top:top + 2]
        for card in drawn:
            if coin and n + 1 - card in hand and n + 1 - card not in drawn:
                hand.add(card)
                coin -= 1
        if coin >= 2 and not any(n + 1 - card in hand for card in hand):
            hand.update(drawn)
            coin -= 2
        pair = [card for card in hand if n + 1 - card in hand]
        if not pair:
            break
        hand -= {pair[0], n + 1 - pair[0]}
        reached += 1
    return reached
