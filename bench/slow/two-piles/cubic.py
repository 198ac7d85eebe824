n = int(input())
left = list(map(int, input().split()))
right = list(map(int, input().split()))
table = [[0] * (n + 1) for _ in range(n + 1)]
for i in range(n - 1, -1, -1):
    for j in range(n - 1, -1, -1):
        table[i][j] = max(max(table[k][j] for k in range(i + 1, n + 1)), table[i + 1][j + 1])
        if right[j] < left[i]:
            table[i][j] = max(table[i][j], right[j] + table[i][j + 1])
print(table[0][0])
