// Where a solution is compiled and run: inside bubblewrap, or with limits alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/process/job.hpp"
#include "judge/process/spawn.hpp"

namespace cardgame::judge {

struct Sandbox {
  fs::path bubblewrap;       // empty for limits alone
  bool sizes_tmpfs = false;  // bubblewrap 0.7 and later

  // Tries one. Throws MachineError, with bubblewrap's own words, where it cannot work.
  static Sandbox probe();
};

// A solution's folder, and the tools that it needs.
class Box {
 public:
  Box(Sandbox sandbox, std::vector<fs::path> tools);

  [[nodiscard]] fs::path outside(const fs::path& name = {}) const;
  [[nodiscard]] std::string inside(const fs::path& name = {}) const;  // as a job sees it

  // The command that starts a supervisor.
  [[nodiscard]] Arguments supervisor_command(bool writable) const;

 private:
  Sandbox sandbox_;
  std::vector<fs::path> tools_;
  TemporaryFolder folder_;
  mutable int scratch_folders_ = 0;
};

// The caller's end of one supervisor. Create it on the main thread: the sandbox dies with the
// thread that made it. The destructor waits until every process in it has gone.
class Worker {
 public:
  Worker(const Box& box, bool writable);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  // Throws Interrupted or MachineError.
  Outcome run(const Job& job);

 private:
  Descriptor channel_;
  Descriptor complaints_;
  pid_t process_;
};

}  // namespace cardgame::judge
