// From a case to a job, and from that job's result to an outcome.
#pragma once

#include "judge/job.hpp"
#include "languages/toolchain.hpp"

namespace cardgame::judge {

using languages::Arguments;

// Throws MachineError, for what a judge has and a browser has not.
[[noreturn]] void fail_as_lacking(std::string_view what);

struct Launch {
  const Problem& problem;
  const languages::Toolchain& toolchain;
  languages::Executable executable;
  Style style;
  check::RunLimits limits;
  std::string file_name;  // as a traceback has it
  check::HostLimits host{};
  bool is_judged = false;          // and so no program of the problem
  bool shows = false;              // for Lens::prints
  bool traces = false;             // for Lens::steps
  bool offers_input_file = false;  // for Lens::with_input_file

  [[nodiscard]] bool can_be_warm(const Case& test) const;
  [[nodiscard]] Job job_for(const Case& test, bool warm) const;
  // Throws MachineError.
  [[nodiscard]] check::Outcome outcome_of(const Case& test, const JobResult& result) const;
  [[nodiscard]] check::Failure arrays_too_large() const;

 private:
  [[nodiscard]] check::Outcome untraced_outcome(const Case& test, JobResult result) const;
  [[nodiscard]] std::int64_t output_limit() const;
  [[nodiscard]] std::size_t side_for(const Case& test) const;
  [[nodiscard]] std::optional<check::Failure> limit_passed(const JobResult& result) const;
  [[noreturn]] void give_up(const Error& reason, check::Fault fault, const Case& test) const;
  [[nodiscard]] check::Failure failure_of(const Case& test, const JobResult& result) const;
};

}  // namespace cardgame::judge
