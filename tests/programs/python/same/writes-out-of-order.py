import os, sys
print("text")
sys.stdout.buffer.write(b"bytes\n")
os.write(1, b"descriptor\n")
print("한글")
