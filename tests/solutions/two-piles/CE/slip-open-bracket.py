T = 1
seen = [0, 0]
if seen[T]:
    print("a"
