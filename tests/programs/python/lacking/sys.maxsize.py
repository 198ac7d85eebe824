import array, sys
print(array.array("l", [sys.maxsize]))
