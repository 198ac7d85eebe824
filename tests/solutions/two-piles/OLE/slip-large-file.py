input()
with open("log.txt", "w") as log:
    for _ in range(80):
        log.write("x" * (1 << 20))
print(0)
