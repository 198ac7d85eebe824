def solution(left, right):
    n = len(left)
    t = [[-1] * (n + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        t[i][0] = 0
        for j in range(1, n + 1):
            best = max(t[i - 1][j], t[i - 1][j - 1])
            if t[i][j - 1] >= 0 and right[j - 1] < left[i - 1]:
                best = max(best, t[i][j - 1] + right[j - 1])
            t[i][j] = best
    return max(0, t[n][n], max(t[n]))
