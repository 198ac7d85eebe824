import os
print(os.read(0, os.fstat(0).st_size), os.read(0, 9), os.isatty(0), os.isatty(1))
