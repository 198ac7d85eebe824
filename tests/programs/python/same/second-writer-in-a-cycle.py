writer = open(1, "w", closefd=False)
def answer():
    writer.write("late\n")
answer()
