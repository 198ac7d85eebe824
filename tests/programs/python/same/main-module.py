import __main__, pickle, sys
class Card: pass
print(__name__, __main__.Card is Card, type(pickle.loads(pickle.dumps(Card()))), len(sys.argv))
__builtins__["print"]
