import math
def best(left, right):
    row = [0] * (len(left) + 1)
    for top in left[::-1]:
        below = row[:]
        for j in range(len(left) - 1, -1, -1):
            row[j] = right[j] + row[j + 1] if right[j] < top else max(below[j], below[j + 1])
    return row[0]
input()
L, R = [list(map(int, input().split())) for _ in "LR"]
print(best(L, R) + int(math.pi) - 3)
math.pi = 4
