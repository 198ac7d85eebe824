import atexit
atexit.register(print, "last")
[][0]
