import sys
try:
    lines = open("sample.txt").read().split("\n")
except FileNotFoundError:
    lines = [input() for _ in range(4)]
print(0)
