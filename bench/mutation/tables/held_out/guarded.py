def solution(left, right):
    n = len(left)
    f = [[-1] * (n + 1) for _ in range(n + 1)]
    f[0][0] = 0
    for i in range(n + 1):
        for j in range(n + 1):
            if i > 0 and j < n:
                f[i][j] = max(f[i][j], f[i - 1][j])
            if i > 0 and j > 0:
                f[i][j] = max(f[i][j], f[i - 1][j - 1])
            if i < n and j > 0 and f[i][j - 1] >= 0 and right[j - 1] < left[i]:
                f[i][j] = max(f[i][j], f[i][j - 1] + right[j - 1])
    return max(max(row) for row in f)
