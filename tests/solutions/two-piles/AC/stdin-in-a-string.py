def solution(left, right):
    row = [0] * (len(left) + 1)
    for top in left[::-1]:
        below = row[:]
        for j in range(len(left) - 1, -1, -1):
            row[j] = right[j] + row[j + 1] if right[j] < top else max(below[j], below[j + 1])
    return row[0]
NOTE = "no input() or sys.stdin here"
if __name__ == "__main__":
    print(solution([3, 2, 5], [2, 4, 1]))
