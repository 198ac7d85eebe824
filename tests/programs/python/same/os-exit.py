import os
print("kept", flush=True)
print("lost")
try:
    os._exit(3)
finally:
    print("never", flush=True)
