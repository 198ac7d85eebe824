import sys
from pathlib import Path

given, output, answer = (Path(name).read_text(errors="replace").split() for name in sys.argv[1:4])
n, price, *values = map(int, given)
positions = {str(position): value for position, value in enumerate(values, 1)}

# sys.exit with a text prints it, and ends with 1: a wrong answer.
if output == ["-1"]:
    sys.exit(0 if answer == ["-1"] else "there is such a pair")
if len(output) != 2 or any(word not in positions for word in output):
    sys.exit("expected two positions, or -1")
if output[0] == output[1]:
    sys.exit("that is one coin twice")
if positions[output[0]] + positions[output[1]] != price:
    sys.exit("those two do not add up to the price")
