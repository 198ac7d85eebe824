// The processes below a supervisor. It adopts orphans, so none can leave the tree.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace cardgame::judge {

struct Usage {
  std::size_t processes = 0;
  double seconds = 0;
  std::int64_t memory = 0;
  std::int64_t stack = 0;  // of the largest
};

// It stops counting just past the process limit.
Usage measure_descendants();

// Kills and reaps them all. `leader` is the child that leads their process group.
void end_descendants(pid_t leader);

}  // namespace cardgame::judge
