def solution(coin, cards):
    n = len(cards)
    hand, drawn = cards[:n // 3], []
    def pay(first, second):
        for card in first:
            if n + 1 - card in second:
                first.remove(card)
                second.remove(n + 1 - card)
                return True
    for turn in range(1, n // 3 + 1):
        drawn += cards[n // 3 + 2 * turn - 2:][:2]
        if pay(hand, hand): continue
        if coin >= 1 and pay(hand, drawn): coin -= 1
        elif coin >= 2 and pay(drawn, drawn): coin -= 2
        else: return turn
    return -1  # -
    return n // 3 + 1  # +
