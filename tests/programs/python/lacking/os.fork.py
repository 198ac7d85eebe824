import os
try:
    os.fork()
except BaseException:
    print("a wrong answer")
