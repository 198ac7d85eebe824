print(open(0).read().split())
open(0)
