import sys
sys.setrecursionlimit(10**5)
def solution(left, right):
    n = len(left)
    gain = [[r if r < l else 0 for r in right] for l in left]
    def f(i, j):
        if i == n or j == n:
            return 0
        best = max(f(i + 1, j), f(i + 1, j + 1))
        if gain[i][j] > 0:
            best = max(best, gain[i][j] + f(i, j + 1))
        return best
    return f(0, 0)
