import sys
sys.excepthook = lambda kind, error, frames: print(kind.__name__)
{}[0]
