from functools import lru_cache
def solution(left, right):
    @lru_cache(None)
    def f(i, j):
        if i == len(left) or j == len(right):
            return 0
        if right[j] < left[i]:
            return right[j] + f(i, j + 1)
        return max(f(i + 1, j), f(i + 1, j + 1))
    return f(0, 0)
