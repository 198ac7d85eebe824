import sys
sys.setrecursionlimit(10**6)
def descend(depth):
    if depth == 50_000:
        print(depth)
        sys.exit()
    descend(depth + 1)
descend(0)
