import sys
def descend():
    descend()
try:
    descend()
except RecursionError:
    print("caught")
sys.setrecursionlimit(20_000)
descend()
