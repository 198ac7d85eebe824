from ctypes import *
print(c_long(1).value)
