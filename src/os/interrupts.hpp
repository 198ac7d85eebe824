// Ctrl-C and its kin end the program at once, except while there is something to clean up.
#pragma once

namespace cardgame::os {

// While one lives, a signal only makes interrupt_descriptor() readable. Whoever waits on that
// throws Interrupted, so that destructors end the processes and remove the files. This one's
// destructor then lets the signal through.
class DeferredInterrupts {
 public:
  DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
  ~DeferredInterrupts();
};

struct Interrupted {};
int interrupt_descriptor();

}  // namespace cardgame::os
