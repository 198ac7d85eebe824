import queue, threading
answers, mine, lock = queue.Queue(), threading.local(), threading.RLock()
mine.name = "main"
def work():
    with lock, lock:
        answers.put(hasattr(mine, "name"))
threading.Thread(target=work, daemon=True).start()
print(answers.get(), threading.Event().wait(0.01))
