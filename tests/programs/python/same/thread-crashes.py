import sys, threading
for work in (lambda: 1 / 0), (lambda: sys.exit(4)), (lambda: print("last")):
    threading.Thread(target=work).start()
