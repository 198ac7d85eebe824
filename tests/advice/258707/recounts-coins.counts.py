def solution(coin, cards):
    n = len(cards)
    hand, drawn = set(cards[:n // 3]), set()
    free = sum(n + 1 - card in hand for card in hand) // 2
    cheap = dear = 0
    for turn in range(1, n // 3 + 1):
        for card in cards[n // 3 + 2 * turn - 2:][:2]:
            if n + 1 - card in hand: cheap += 1
            if n + 1 - card in drawn: dear += 1
            drawn.add(card)
        ones = min(cheap, max(0, turn - free))  # -
        twos = max(0, turn - free - ones)  # -
        if twos > dear or ones + 2 * twos > coin: return turn  # -
        if free: free -= 1  # +
        elif cheap and coin >= 1: cheap, coin = cheap - 1, coin - 1  # +
        elif dear and coin >= 2: dear, coin = dear - 1, coin - 2  # +
        else: return turn  # +
    return n // 3 + 1
