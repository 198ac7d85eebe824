# Each round counts the pairs afresh with all the coins, so a dear pair already paid is refunded.
def solution(coin, cards):
    n = len(cards)
    paid = []  # +
    for turn in range(1, n // 3 + 1):
        seen = cards[: n // 3 + 2 * turn]
        hand = seen[: n // 3]
        prices = sorted((c not in hand) + (n + 1 - c not in hand) for c in seen if 2 * c <= n and n + 1 - c in seen)
        if len(prices) < turn or sum(prices[:turn]) > coin:  # -
        for price in paid: prices.remove(price)  # +
        if not prices or prices[0] > coin:  # +
            return turn
        paid.append(prices[0])  # +
        coin -= prices[0]  # +
    return n // 3 + 1
