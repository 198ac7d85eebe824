# This solution is wrong. Can you find out why?
def solution(coin, cards):
    n = len(cards)
    hand = set(cards[:n // 3])
    reached = 1
    for top in range(n // 3, n, 2):
        for card in cards[top:top + 2]:
            if coin > 0 and n + 1 - card in hand:
                hand.add(card)
                coin -= 1
        payable = [card for card in hand if n + 1 - card in hand]
        if not payable:
            break
        hand -= {payable[0], n + 1 - payable[0]}
        reached += 1
    return reached
