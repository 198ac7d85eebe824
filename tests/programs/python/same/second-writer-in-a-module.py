import math, os
math.writer = os.fdopen(1, "wb")
math.writer.write(b"late\n")
