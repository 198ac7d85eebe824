import sys
sys.setrecursionlimit(10**5)  # +
n = int(input())
L, R = [list(map(int, input().split())) for _ in "LR"]
memo = [[-1] * n for _ in range(n)]
def f(i, j):
    if i == n or j == n: return 0
    if memo[i][j] < 0:
        memo[i][j] = int(R[j]) + f(i, j + 1) if R[j] < L[i] else max(f(i + 1, j), f(i + 1, j + 1))
    return memo[i][j]
print(f(0, 0))
