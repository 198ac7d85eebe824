import sys
sys.setrecursionlimit(10**5)
known = [None] * 4001
def steps(n):
    if known[n] is None:
        known[n] = n and 1 + max(steps(n - 1), 0)
    return known[n]
print(steps(4000))
