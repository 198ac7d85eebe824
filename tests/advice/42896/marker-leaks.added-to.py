def solution(left, right):
    n = len(left)
    t = [[-1] * (n + 1)] + [[0] * (n + 1) for _ in range(n)]
    for i, mine in enumerate(left, 1):
        for j, theirs in enumerate(right, 1):
            t[i][j] = max(t[i - 1][j - 1 : j + 1])
            if theirs < mine:  # -
            if theirs < mine and t[i][j - 1] != -1:  # +
                t[i][j] = max(t[i][j], t[i][j - 1] + theirs)
    return t[n][n]  # -
    return max(0, max(map(max, t)))  # +
