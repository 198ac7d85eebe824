def solution(coin, cards):
    n = len(cards)
    hand = set(cards[:n//3])
    pool = set()
    answer = 1
    for idx in range(n//3, n, 2):
        pool |= {cards[idx], cards[idx+1]}
        ok = False
        for c in list(hand):
            if n+1-c in hand:
                hand -= {c, n+1-c}
                ok = True
                break  # +
        if not ok and coin >= 1:
            for c in list(hand):
                if n+1-c in pool:
                    hand.remove(c); pool.remove(n+1-c); coin -= 1; ok = True
                    break
        if not ok and coin >= 2:
            for c in list(pool):
                if n+1-c in pool:
                    pool -= {c, n+1-c}; coin -= 2; ok = True
                    break
        if not ok:
            break
        answer += 1
    return answer
