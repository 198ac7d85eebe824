def solution(heights):
    best = 1
    climb = 1
    for i in range(1, len(heights)):
        if heights[i] > heights[i - 1]:
            climb += 1
        else:
            best = max(best, climb)
            climb = 1
    return best
