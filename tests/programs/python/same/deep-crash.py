import sys, threading
sys.setrecursionlimit(10**5)
threading.stack_size(1 << 26)
def descend(depth):
    return descend(depth - 1) if depth else [][0]
thread = threading.Thread(target=descend, args=(20_000,))
thread.start()
thread.join()
print("the thread has crashed")
descend(20_000)
