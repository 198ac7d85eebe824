"""Baekjoon 10835. Rows of the score still to come, from the bottom of the left pile up."""


def main() -> None:
    n = int(input())
    left = list(map(int, input().split()))
    right = list(map(int, input().split()))

    row = [0] * (n + 1)
    for top in reversed(left):
        below, row = row, [0] * (n + 1)
        for j in range(n - 1, -1, -1):
            row[j] = right[j] + row[j + 1] if right[j] < top else max(below[j], below[j + 1])
    print(row[0])


main()
