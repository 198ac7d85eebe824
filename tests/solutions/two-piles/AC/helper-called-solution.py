# -*- coding: cp949 -*-
import sys
sys.setrecursionlimit(10**6)
크기 = int(input())
left, right = [list(map(int, input().split())) for _ in range(2)]
def solution(i, j):
    row = [0] * (크기 + 1)
    for top in left[i:][::-1]:
        below = row[:]
        for k in range(크기 - 1, j - 1, -1):
            row[k] = right[k] + row[k + 1] if right[k] < top else max(below[k], below[k + 1])
    return row[j]
print(solution(0, 0))
exit()
