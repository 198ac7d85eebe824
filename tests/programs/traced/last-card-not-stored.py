n = int(input())
a = list(map(int, input().split()))
words = input().split()
b = [0] * n
for i in range(n - 1):
    b[i] = int(words[i])
dp = [[0] * (n + 1) for _ in range(n + 1)]
for i in range(n - 1, -1, -1):
    for j in range(n - 1, -1, -1):
        dp[i][j] = max(dp[i + 1][j], dp[i + 1][j + 1])
        if b[j] < a[i]:
            dp[i][j] = max(dp[i][j], dp[i][j + 1] + b[j])
print(dp[0][0])
