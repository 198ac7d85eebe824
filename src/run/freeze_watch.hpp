// Notices that this process was frozen: by the machine's sleep, a stop signal or a paused
// container. What a job did meanwhile says nothing of the job, even by its processor time.
#pragma once

#include <chrono>
#include <ctime>
#include <utility>

namespace cardgame::run {

class FreezeWatch {
 public:
  // Since the last call, which should have been some milliseconds ago.
  bool has_been_frozen() {
    const std::chrono::nanoseconds now = since_boot();
    return now - std::exchange(asked_, now) > std::chrono::seconds(1);
  }

 private:
  // Unlike steady_clock, it goes on while the machine sleeps.
  static std::chrono::nanoseconds since_boot() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }

  std::chrono::nanoseconds asked_ = since_boot();
};

}  // namespace cardgame::run
