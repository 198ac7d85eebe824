# 틀린 풀이입니다. 어디가 틀렸을까요? This solution is wrong: can you see why?
def solution(coin, cards):
    n = len(cards)
    hand = set(cards[:n // 3])
    reached = 1
    for top in range(n // 3, n, 2):
        for card in cards[top:top + 2]:
            if coin > 0 and n + 1 - card in hand:
                hand.add(card)
                coin -= 1
        payable = [card for card in hand if n + 1 - card in hand]
        if not payable:
            break
        hand -= {payable[0], n + 1 - payable[0]}
        reached += 1
    return reached
