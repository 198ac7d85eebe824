def solution(left, right):
    return sum(card for card in right if card < max(left))
