import threading
class Solver(threading.Thread):
    def run(self):
        self.answer = input()
        print(threading.current_thread() is self, self.is_alive(), self.name)
threading.stack_size(1 << 26)
solver = Solver(name="solver")
print(solver.is_alive(), threading.stack_size(1 << 26))
solver.start()
solver.join()
print(solver.answer, solver.is_alive(), threading.active_count())
solver.start()
