height, width = map(int, input().split())
water = {(y, x) for y in range(height) for x, cell in enumerate(input()) if cell == "~"}


def drain(y, x):
    water.remove((y, x))
    for near in (y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x):
        if near in water:
            drain(*near)


ponds = 0
while water:
    ponds += 1
    drain(*min(water))
print(ponds)
