chain = None
for number in range(100_000):
    chain = (number, chain)
print(chain[0])
