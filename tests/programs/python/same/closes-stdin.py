import os, sys
print(input())
sys.stdin.close()
os.close(0)
