writer = open(1, "w", closefd=False)
writer.write("late\n")
print("early")
