def solution(left, right):
    known = {}
    def gain(i, j):
        if i == len(left) or j == len(right):
            return 0
        if (i, j) in known:
            return known[i, j]
        best = max(gain(i + 1, j), gain(i + 1, j + 1))
        return max(best, right[j] + gain(i, j + 1)) if right[j] < left[i] else best
    return gain(0, 0)
