n, price = map(int, input().split())
coins = sorted(zip(map(int, input().split()), range(1, n + 1)))
low, high = 0, n - 1
while low < high and coins[low][0] + coins[high][0] != price:
    if coins[low][0] + coins[high][0] < price:
        low += 1
    else:
        high -= 1
print(f"{coins[high][1]} {coins[low][1]}" if low < high else -1)
