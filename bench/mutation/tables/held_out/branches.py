def solution(left, right):
    n = len(left)
    score = [[0] * (n + 2) for _ in range(n + 2)]
    for i in reversed(range(n)):
        for j in reversed(range(n)):
            if right[j] < left[i]:
                score[i][j] = right[j] + score[i][j + 1]
            elif score[i + 1][j] > score[i + 1][j + 1]:
                score[i][j] = score[i + 1][j]
            else:
                score[i][j] = score[i + 1][j + 1]
    return score[0][0]
