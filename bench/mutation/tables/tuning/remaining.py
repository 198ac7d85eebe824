def solution(left, right):
    n = len(left)
    left = left[::-1]
    right = right[::-1]
    d = [[0] * (n + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if left[i - 1] > right[j - 1]:
                d[i][j] = d[i][j - 1] + right[j - 1]
            else:
                d[i][j] = max(d[i - 1][j], d[i - 1][j - 1])
    return d[n][n]
