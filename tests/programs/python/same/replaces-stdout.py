import io, sys
print("first")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
print("second")
