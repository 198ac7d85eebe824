import builtins, fractions, math, os, sys
print(max(1, 2), math.pi, hasattr(fractions, "seen"), os.environ.get("SEEN"), os.path.exists("seen"))
builtins.max, math.pi, fractions.seen, os.environ["SEEN"] = min, 3, True, "1"
open("seen", "w").close()
os.write = os._exit = sys.exit = None
