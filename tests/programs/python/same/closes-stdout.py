import sys
print(1)
sys.stdout.close()
