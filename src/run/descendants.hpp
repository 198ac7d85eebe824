// The processes below a supervisor. It adopts orphans, so none can leave the tree.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>

namespace cardgame::run {

inline constexpr int sample_milliseconds = 5;

struct Usage {
  std::size_t processes = 0;
  double seconds = 0;
  std::int64_t memory = 0;
  std::int64_t stack = 0;  // of the largest
  bool is_busy = false;    // some thread runs, or waits for the processor or a disk
};

// False on a kernel without CONFIG_PROC_CHILDREN. Only `leader` is measured there.
bool kernel_lists_children();

// It takes the id of a thread too.
bool is_descendant(pid_t process);

// It stops counting just past the process limit.
Usage measure_descendants(pid_t leader);

// The memory that the deepest of its threads has used for its stack. Too slow to sample.
std::int64_t largest_thread_stack(pid_t process);

// Kills and reaps them all. `leader` is the child that leads their process group.
void end_descendants(pid_t leader);

}  // namespace cardgame::run
