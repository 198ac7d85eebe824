def solution(left, right):
    n = len(left)
    dp = [[0] * (n + 1) for _ in range(n + 1)]
    for i in range(n - 1, -1, -1):
        for j in range(n - 1, -1, -1):
            dp[i][j] = max(dp[i + 1][j], dp[i + 1][j + 1])
            if right[j] < left[i]:
                dp[i][j] = max(dp[i][j], dp[i][j + 1] + right[j])
    return dp[0][0]
