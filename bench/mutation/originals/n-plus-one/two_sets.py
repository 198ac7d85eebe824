def solution(coin, cards):
    n = len(cards)
    hand = set(cards[:n // 3])
    drawn = set()
    answer = 1
    def pay(one, other):
        for card in sorted(one):
            if n + 1 - card in other:
                one.remove(card)
                other.remove(n + 1 - card)
                return True
        return False
    for i in range(n // 3, n, 2):
        drawn.add(cards[i])
        drawn.add(cards[i + 1])
        if pay(hand, hand):
            pass
        elif coin >= 1 and pay(hand, drawn):
            coin -= 1
        elif coin >= 2 and pay(drawn, drawn):
            coin -= 2
        else:
            break
        answer += 1
    return answer
