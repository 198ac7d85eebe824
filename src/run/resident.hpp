// A runtime that stays up between deals, inside a supervisor. For each byte on its descriptor 3 it
// runs the solution with fresh globals, and then writes the exit code as a byte on descriptor 4.
//
// It gives no verdict. A run that is slow, large or odd just ends the runtime, and the deal is
// run again in a process of its own.
#pragma once

#include <optional>

#include "run/confinement.hpp"
#include "run/streams.hpp"

namespace cardgame::run {

class Resident {
 public:
  explicit Resident(const Confinement& confinement) : confinement_(confinement) {}
  Resident(const Resident&) = delete;
  Resident& operator=(const Resident&) = delete;
  ~Resident() { end(); }

  // It gives up when `caller` is readable.
  JobResult run(const Job& job, int caller);

 private:
  struct Process {
    Process(const Job& job, const Confinement& confinement);

    Streams streams;
    os::Pipe go;
    os::Pipe done;
    pid_t id;
  };

  Ending wait_for(const Job& job, int caller, int& code);
  void end();

  const Confinement& confinement_;
  std::optional<Process> process_;
};

}  // namespace cardgame::run
