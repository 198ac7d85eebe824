import sys
print(sys.stdin.read(), open("/dev/stdin").read(), open("input.txt").read())
sys.stdin.seek(0)
print(input())
