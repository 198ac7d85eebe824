from functools import lru_cache
def solution(left, right):
    n = len(left)
    @lru_cache(None)
    def play(i, j):
        if i == 0 or j == 0:
            return 0
        options = [play(i - 1, j), play(i - 1, j - 1)]
        if left[n - i] > right[n - j]:
            options.append(play(i, j - 1) + right[n - j])
        return max(options)
    return play(n, n)
