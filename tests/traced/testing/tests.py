class Once:
    asked = 0

    def __bool__(self):
        Once.asked += 1
        return False


def solution(left, right):
    n, stack, once = len(left), [1, 2], Once()
    if n == 2 or n == 3: print("+n == 2")
    if once or not (once or once): print("+not (once or once)")
    if Once.asked != 3:
        return 7
    else:
        print("-Once.asked != 3")
    if (n > 5 or  # a remark
            n < 0): pass
    elif n > 1 and (left[0] == 9 or left[1] == 9) and right: pass
    else: print("-n > 5 or n < 0\n-left[0] == 9 or left[1] == 9")
    while stack and (top := stack.pop()) > 1:
        print("+stack and (top := stack.pop()) > 1")
    else:
        print("-(top := stack.pop()) > 1")
    while True:
        for card in left:
            if card == top and "카드":
                print('+card == top and "카드"')
                break
            print("-card == top")
        if top:
            print("+top")
            break
    return -1
