def solution(heights):
    best = climb = 1
    for before, now in zip(heights, heights[1:]):
        climb = climb + 1 if now > before else 1
        best = max(best, climb)
    return best
