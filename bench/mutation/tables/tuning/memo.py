def solution(left, right):
    n = len(left)
    memo = [[-1] * n for _ in range(n)]
    def go(i, j):
        if i == n or j == n:
            return 0
        if memo[i][j] != -1:
            return memo[i][j]
        best = max(go(i + 1, j), go(i + 1, j + 1))
        if left[i] > right[j]:
            best = max(best, go(i, j + 1) + right[j])
        memo[i][j] = best
        return best
    return go(0, 0)
