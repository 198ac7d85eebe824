import os
def best(left, right):
    row = [0] * (len(left) + 1)
    for top in left[::-1]:
        below = row[:]
        for j in range(len(left) - 1, -1, -1):
            row[j] = right[j] + row[j + 1] if right[j] < top else max(below[j], below[j + 1])
    return row[0]
lines = open(os.path.join(os.path.dirname(__file__), "input.txt")).readlines()
print(best(*[list(map(int, line.split())) for line in lines[1:]]))
