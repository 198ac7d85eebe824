def solution(left, right):
    def go(a, b):
        if not a or not b:
            return 0
        best = 0
        if a[-1] >= b[-1]:
            card = b.pop()
            best = card + go(a, b)
            b.append(card)
        top = a.pop()
        best = max(best, go(a, b), go(a, b[:-1]))
        a.append(top)
        return best
    return go(left[::-1], right[::-1])
