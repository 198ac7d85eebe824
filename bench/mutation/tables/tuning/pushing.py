def solution(left, right):
    n = len(left)
    dp = [[-1] * (n + 1) for _ in range(n + 1)]
    dp[0][0] = 0
    for i in range(n):
        for j in range(n):
            if dp[i][j] == -1:
                continue
            if left[i] > right[j]:
                dp[i][j + 1] = max(dp[i][j + 1], dp[i][j] + right[j])
            dp[i + 1][j] = max(dp[i + 1][j], dp[i][j])
            dp[i + 1][j + 1] = max(dp[i + 1][j + 1], dp[i][j])
    answer = 0
    for k in range(n + 1):
        answer = max(answer, dp[k][n], dp[n][k])
    return answer
