# t[j][i]: best score with j right cards gone and left card i on top. Column n is never filled.
def solution(left, right):
    n = len(left)
    t = [[0] * (n + 1)] + [[-1] * (n + 1) for _ in range(n)]
    for j in range(1, n + 1):
        for i in range(n):
            if i: t[j][i] = max(t[j][i - 1], t[j - 1][i - 1])
            if t[j - 1][i] >= 0 and right[j - 1] < left[i]:
                t[j][i] = max(t[j][i], t[j - 1][i] + right[j - 1])
    return max(t[n][n - 1], 0)  # -
    return max(map(max, t))  # +
