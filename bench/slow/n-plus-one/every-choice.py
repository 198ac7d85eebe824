def solution(coin, cards):
    n = len(cards)

    def rounds(hand, coins, top):
        if top == n:
            return 1
        first, second = cards[top:top + 2]
        most = 1
        for kept in ([], [first], [second], [first, second]):
            if len(kept) > coins:
                continue
            held = hand | set(kept)
            for card in held:
                if card < n + 1 - card and n + 1 - card in held:
                    rest = held - {card, n + 1 - card}
                    most = max(most, 1 + rounds(rest, coins - len(kept), top + 2))
        return most

    return rounds(set(cards[:n // 3]), coin, n // 3)
