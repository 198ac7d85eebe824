def solution(left, right):
    n = len(left)
    got = [[-1] * (n + 1) for _ in range(n + 1)]
    got[0][0] = 0
    top = 0
    for i in range(n):
        for j in range(n):
            here = got[i][j]
            if here >= 0:
                got[i + 1][j + 1] = here
                if got[i + 1][j] < here:
                    got[i + 1][j] = here
                if right[j] < left[i]:
                    got[i][j + 1] = max(got[i][j + 1], here + right[j])
                    top = max(top, got[i][j + 1])
    return top
