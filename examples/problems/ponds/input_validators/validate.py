import re
import sys

heading, *rows = sys.stdin.read().splitlines()
height, width = map(int, heading.split(" "))
assert 1 <= height <= 300 and 1 <= width <= 300
assert len(rows) == height
assert all(len(row) == width and re.fullmatch("[~.]+", row) for row in rows)
sys.exit(42)
