def play(left, right):
    below = [0] * (len(right) + 1)
    for card in reversed(left):
        row = below[:]
        for j in reversed(range(len(right))):
            row[j] = row[j + 1] + right[j] if right[j] <= card else max(below[j], below[j + 1])
        below = row
    return below[0]
