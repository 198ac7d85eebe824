def solution(coin, cards):
    reached = 1
    while reached < len(cards):
        coin -= 1
    return reached
