// The one pool of jobs. Whatever compiles or runs, for any file, first takes a slot from it.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <memory>
#include <mutex>

namespace cardgame::run {

class Pool {
 public:
  struct Release {
    std::size_t count;
    void operator()(Pool* pool) const;
  };
  using Slot = std::unique_ptr<Pool, Release>;

  explicit Pool(std::size_t jobs) : size(jobs), free_(jobs) {}

  // It waits, so the caller must hold no slot. Callers are served in the order of their calls.
  Slot take(std::size_t count = 1);  // all of them, to run alone
  // Null unless so many are free and nobody waits for them.
  Slot try_take(std::size_t count = 1);

  const std::size_t size;

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t free_;
  std::size_t tickets_ = 0;
  std::size_t served_ = 0;
};

}  // namespace cardgame::run
