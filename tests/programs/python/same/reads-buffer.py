import sys
print(sys.stdin.buffer.readline(), sys.stdin.buffer.read(), sys.stdin.read())
