def solution(coin, cards):
    n = len(cards)
    hand, drawn = set(cards[:n // 3]), set()
    lives = sum(n + 1 - card in hand for card in hand) // 2
    dear = 0  # +
    for turn in range(1, n // 3 + 1):
        for card in cards[n // 3 + 2 * turn - 2:][:2]:
            if n + 1 - card in hand and coin >= 1: lives, coin = lives + 1, coin - 1
            if n + 1 - card in drawn and coin >= 2: lives, coin = lives + 1, coin - 2  # -
            if n + 1 - card in drawn: dear += 1  # +
            drawn.add(card)
        if lives == 0 and dear and coin >= 2: lives, dear, coin = 1, dear - 1, coin - 2  # +
        if lives == 0: return turn
        lives -= 1
    return n // 3 + 1
