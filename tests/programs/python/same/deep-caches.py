import sys
from functools import cache, lru_cache
sys.setrecursionlimit(10**5)
for decorate in cache, lru_cache(None), lru_cache(maxsize=10**6), lru_cache:
    two = decorate(lambda n, a: n and 1 + two(n - 1, a))
    three = decorate(lambda n, a, b: n and 1 + three(n - 1, a, b=b))
    print(two(4000, 0), three(4000, 0, 0))
