def solution(n, big, flag, ratio, text, grid, words, bigs, flags, ratios):
    first = [str(n), str(big - 1), "yes" if flag is True else "no", str(int(ratio * 4))]
    sums = [sum(map(sum, grid)), sum(bigs), flags.count(True), int(sum(ratios) * 4)]
    return [first, [text], [str(one) for one in sums], *words]
