def solution(coin, cards):
    n = len(cards)
    price = {}
    ready = {0: [], 1: [], 2: []}
    def see(card, cost):
        price[card] = cost
        if n + 1 - card in price:
            ready[cost + price[n + 1 - card]].append(card)
    def play(i, coin):
        if i >= n:
            return 1
        see(cards[i], 1)
        see(cards[i + 1], 1)
        for cost in (0, 1, 2):
            if len(ready[cost]) > 0 and cost <= coin:
                ready[cost].pop()
                return 1 + play(i + 2, coin - cost)
        return 1
    for card in cards[:n // 3]:
        see(card, 0)
    return play(n // 3, coin)
