n = int(input())
left = list(map(int, input().split()))
right = list(map(int, input().split()))

best = [[0] * (n + 1) for _ in range(n + 1)]
for i in range(n):
    for j in range(n):
        best[i + 1][j] = max(best[i + 1][j], best[i][j])
        best[i + 1][j + 1] = max(best[i + 1][j + 1], best[i][j])
        if right[j] < left[i]:
            best[i][j + 1] = max(best[i][j + 1], best[i][j] + right[j])
print(max(map(max, best)))
