input()
best = ending_here = -(10**9)
for profit in map(int, input().split()):
    ending_here = max(profit, ending_here + profit)
    best = max(best, ending_here)
print(best)
