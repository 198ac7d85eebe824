def solution(left, right):
    n = len(left)
    best = 0
    def go(i, j, s):
        nonlocal best
        best = max(best, s)
        if i == n or j == n:
            return
        if sum(right[j:]) <= best:
            return
        go(i + 1, j, s)
        go(i + 1, j + 1, s)
        if right[j] < left[i]:
            go(i, j + 1, s + right[j])
    go(0, 0, 0)
    return best
