import sys
sys.setrecursionlimit(10**5)
def memoised(function):
    known = {}
    def wrapper(*values, **named):
        if values not in known:
            known[values] = function(*values, **named)
        return known[values]
    return wrapper
@memoised
def steps(n, a):
    return n and 1 + steps(n - 1, a)
print(steps(4000, 0))
