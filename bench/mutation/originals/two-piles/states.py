def solution(left, right):
    n = len(left)
    row = {0: 0}
    answer = 0
    for i in range(n):
        below = {}
        for j in range(n):
            if j not in row:
                continue
            if right[j] < left[i]:
                row[j + 1] = max(row.get(j + 1, 0), row[j] + right[j])
                answer = max(answer, row[j + 1])
            else:
                below[j] = max(below.get(j, 0), row[j])
                below[j + 1] = row[j]
        row = below
    return answer
