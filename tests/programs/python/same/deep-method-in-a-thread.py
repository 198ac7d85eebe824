import functools, sys, threading
sys.setrecursionlimit(10**5)
threading.stack_size(1 << 26)
class Game:
    @functools.lru_cache(maxsize=None)
    def steps(self, n, a):
        return n and 1 + self.steps(n - 1, a)
threading.Thread(target=lambda: print(Game().steps(4000, 0))).start()
