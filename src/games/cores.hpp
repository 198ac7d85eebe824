#pragma once

#include <algorithm>
#include <cstddef>
#include <thread>
#ifdef __linux__
#include <sched.h>
#endif

namespace cardgame {

// A container or `taskset` may allow fewer cores than the machine has.
inline std::size_t usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<std::size_t>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace cardgame
