def solution(left, right):
    n = len(left)
    memo = {}
    def best(i, j):
        if i >= n or j >= n:
            return 0
        if (i, j) not in memo:
            if right[j] < left[i]:
                memo[i, j] = right[j] + best(i, j + 1)
            else:
                memo[i, j] = max(best(i + 1, j), best(i + 1, j + 1))
        return memo[i, j]
    return best(0, 0)
