from collections import deque
def say(text):
    print(text)
    return 0
count = 0
def move(a, b):
    say(f"{a=};{b=};{count=}")
    b.append(a.pop())
    say(f"{a=};{b=};{count=}")
def play(n):
    def go(i, j):
        global count
        here = lambda: f"{i=};{j=};{n=};{memo=};{table=};{count=}"
        say(here())
        if i == n or i * n + j in memo:
            return 1
        count += 1
        say(here())
        moves = [go(i + 1, j), go(i + 1, 1 + say(here()))]
        say(f"{here()};{moves=}")
        memo[i * n + j] = table[i][j] = sum(moves)
        return table[i][j] + say(f"{here()};{moves=}")
    memo, table, queue = {}, [[0, 0], [0, 0]], deque([(1, 0), (0, 0), (0, 1)])
    here = lambda: f"{n=};{memo=};{table=};{queue=};{count=}"
    say(here())
    while queue:
        say(here())
        go(queue.popleft()[0], say(here()))
        say(here())
    list(map(lambda j: go(0, j + say(here())), [1, 0]))
    say(here())
def trade():
    hand = same = [1, 2, 3]
    pool = []
    say(f"{hand=};{pool=};{same=};{count=}")
    move(hand, pool), say(f"{hand=};{pool=};{same=};{count=}"), move(pool, same)
    say(f"{hand=};{pool=};{same=};{count=}")
def solution(left, right):
    play(len(left)), trade()
    return 1
