def solution(coin, cards):
    n = len(cards)
    hand = cards[:n // 3]
    deck = cards[n // 3:]
    aside = []
    free = sum(n + 1 - card in hand for card in hand) // 2
    dear = 0
    answer = 1
    while len(deck) > 0:
        for _ in range(2):
            card = deck.pop(0)
            if n + 1 - card in hand and coin > 0:
                coin -= 1
                free += 1
            if n + 1 - card in aside:
                dear += 1
            aside.append(card)
        if free == 0 and dear > 0 and coin >= 2:
            dear -= 1
            coin -= 2
            free += 1
        if free == 0:
            break
        free -= 1
        answer += 1
    return answer
