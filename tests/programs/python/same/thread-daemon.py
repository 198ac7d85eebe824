import threading, time
def watch():
    time.sleep(5)
    print("too late")
threading.Thread(target=watch, daemon=True).start()
joined = threading.Thread(target=print, args=("joined",), daemon=True)
joined.start()
joined.join()
