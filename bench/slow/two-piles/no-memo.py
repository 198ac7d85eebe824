def best(i, j):
    if i == n or j == n:
        return 0
    score = max(best(i + 1, j), best(i + 1, j + 1))
    if right[j] < left[i]:
        score = max(score, right[j] + best(i, j + 1))
    return score


n = int(input())
left = list(map(int, input().split()))
right = list(map(int, input().split()))
print(best(0, 0))
