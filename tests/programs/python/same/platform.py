import os, platform, sys
print(sys.platform, os.name, platform.system(), sys.maxsize, -sys.maxsize - 1, os.sep)
print(min(sys.maxsize, 2**40), "abc"[:sys.maxsize], range(sys.maxsize)[2**40])
