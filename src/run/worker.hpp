// The caller's end of one supervisor.
#pragma once

#include <span>
#include <thread>

#include "run/channel.hpp"
#include "run/sandbox.hpp"

namespace cardgame::run {

// The destructor ends any job, and waits until every process in the sandbox has gone.
class Worker {
 public:
  Worker(SolutionFolder& folder, bool writable);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  // These throw Interrupted or MachineError.
  void start(const Job& job);
  JobResult finish();
  // The index of one whose job is over.
  static std::size_t wait_for_any(std::span<Worker* const> workers);

 private:
  [[noreturn]] void fail();

  os::Descriptor channel_;
  os::Descriptor complaints_;
  std::thread parent_;  // a sandbox dies with the thread that made it, so it has one of its own
};

}  // namespace cardgame::run
