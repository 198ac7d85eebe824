from __future__ import annotations


def solution(coin: int, cards: list[int]) -> int:
    n = len(cards)
    price: dict[int, int] = {}
    print(cards)

    def see(new_cards: list[int], cost: int) -> None:
        for card in new_cards:
            price[card] = cost
            if n + 1 - card in price:
                pairs[cost + price[n + 1 - card]] += 1

    see(cards[:n // 3], 0)
    reached = 1
    for top in range(n // 3, n, 2):
        see(cards[top:top + 2], 1)
        cheapest = next((cost for cost in range(3) if pairs[cost]), None)
        if cheapest is None or cheapest > coin:
            break
        pairs[cheapest] -= 1
        coin -= cheapest
        reached += 1
    return reached


pairs = [0, 0, 0]
result = solution(4, [1, 6, 2, 5, 3, 4])
print(result)
assert solution(0, [1, 6, 2, 5, 3, 4]) == 2
