def solution(left, right):
    n = len(left)
    t = [[0] * (n + 1) for _ in range(n + 1)]  # -
    t = [[-1] * (n + 1)] + [[0] + [-1] * n for _ in range(n)]  # +
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            t[i][j] = max(t[i - 1][j], t[i - 1][j - 1])
            if right[j - 1] < left[i - 1]:  # -
            if t[i][j - 1] >= 0 and right[j - 1] < left[i - 1]:  # +
                t[i][j] = max(t[i][j], t[i][j - 1] + right[j - 1])
    return t[n][n]  # -
    return max(map(max, t))  # +
