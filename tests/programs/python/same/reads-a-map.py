import fileinput, mmap
print(mmap.mmap(0, 0, access=mmap.ACCESS_READ).readline(), list(fileinput.input()))
