def solution(left, right):
    n = len(left)
    left = [0] + left
    right = [0] + right
    table = [[0] * (n + 2) for _ in range(n + 2)]
    for j in range(n, 0, -1):
        for i in range(n, 0, -1):
            drop = max(table[j][i + 1], table[j + 1][i + 1])
            take = 0
            if left[i] > right[j]:
                take = table[j + 1][i] + right[j]
            table[j][i] = max(drop, take)
    return table[1][1]
