def solution(coin, cards):
    n = len(cards)
    hand = cards[:n//3]
    pool = []
    idx = n//3
    answer = 1
    def find(x, y):
        for c in x:
            if n + 1 - c in y:
                x.remove(c)
                y.remove(n + 1 - c)
                return True
        return False
    while idx < n:
        pool.append(cards[idx]); pool.append(cards[idx+1])
        idx += 2
        if find(hand, hand):
            pass
        elif coin >= 1 and find(hand, pool):
            coin -= 1
        elif coin >= 1 and find(pool, pool):  # -
        elif coin >= 2 and find(pool, pool):  # +
            coin -= 2
        else:
            break
        answer += 1
    return answer
