def solution(left, right):
    return left[len(left)]
