height, width = map(int, input().split())
water = {(y, x) for y in range(height) for x, cell in enumerate(input()) if cell == "~"}
ponds = 0
while water:
    ponds += 1
    stack = [water.pop()]
    while stack:
        y, x = stack.pop()
        for near in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if near in water:
                water.remove(near)
                stack.append(near)
print(ponds)
