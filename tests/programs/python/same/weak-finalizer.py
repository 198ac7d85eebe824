import weakref
class Thing: pass
kept = Thing()
weakref.finalize(kept, print, "finalized")
