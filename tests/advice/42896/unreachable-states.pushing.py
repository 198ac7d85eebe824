def solution(left, right):
    n = len(left)
    t = [[0] * (n + 1) for _ in range(n + 1)]  # -
    t = [[0] + [-1] * n for _ in range(n + 1)]  # +
    for i in range(n):
        row, below = t[i], t[i + 1]
        for j in range(n):
            if right[j] < left[i]:  # -
            if row[j] >= 0 and right[j] < left[i]:  # +
                row[j + 1] = max(row[j + 1], row[j] + right[j])
            below[j] = max(below[j], row[j])
            below[j + 1] = row[j]
    return max(map(max, t))
