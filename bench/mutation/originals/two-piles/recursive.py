def solution(left, right):
    n = len(left)
    memo = {}
    def best(i, j):
        if i == n or j == n:
            return 0
        if (i, j) not in memo:
            result = max(best(i + 1, j), best(i + 1, j + 1))
            if right[j] < left[i]:
                result = max(result, right[j] + best(i, j + 1))
            memo[i, j] = result
        return memo[i, j]
    return best(0, 0)
