// From a deal to a job, and from that job's result to an outcome.
#pragma once

#include "languages/toolchain.hpp"
#include "run/job.hpp"

namespace cardgame::run {

struct Launch {
  const Shape& shape;
  const languages::Toolchain& toolchain;
  languages::Executable executable;
  Style style;
  check::RunLimits limits;
  std::string file_name;  // as a traceback has it
  bool shows = false;     // for Lens::prints

  [[nodiscard]] Launch showing() const;
  [[nodiscard]] bool can_be_warm(const Deal& deal) const;
  [[nodiscard]] Job job_for(const Deal& deal, bool warm) const;
  // Throws MachineError.
  [[nodiscard]] check::Outcome outcome_of(const JobResult& result) const;

 private:
  [[nodiscard]] check::Failure arrays_too_large() const;
  [[nodiscard]] check::Failure failure_of(const JobResult& result) const;
};

}  // namespace cardgame::run
