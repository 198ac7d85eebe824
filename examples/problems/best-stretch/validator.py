import sys

first, second = sys.stdin.read().splitlines()
profits = [int(word) for word in second.split(" ")]
assert 1 <= int(first) <= 100_000
assert len(profits) == int(first)
assert all(-(10**9) <= profit <= 10**9 for profit in profits)
