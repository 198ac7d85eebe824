import threading
ready = threading.Event()
threading.Thread(target=ready.wait).start()
ready.set()
