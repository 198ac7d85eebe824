import sys

first, second = sys.stdin.read().splitlines()
n, price = map(int, first.split(" "))
values = [int(word) for word in second.split(" ")]
assert 2 <= n <= 100_000 and 1 <= price <= 2 * 10**9
assert len(values) == n
assert all(1 <= value <= 10**9 for value in values)
