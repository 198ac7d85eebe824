import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 7)
print(n, random.randint(1, 16))
print(*[random.randint(1, 9) for _ in range(n)])
