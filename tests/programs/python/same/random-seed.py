import random
random.seed(7)
print(random.random(), random.randint(1, 10**12))
