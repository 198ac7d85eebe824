#include "run/launch.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "languages/harness.hpp"
#include "os/files.hpp"
#include "text/strings.hpp"

namespace cardgame::run {
namespace {

using check::Fault;

// Past this, a deal's time and memory count, so it runs as on a judge.
constexpr std::size_t most_cards_when_warm = 300;
constexpr std::int64_t file_size_limit = 64 * mebibyte;

// A limit that the user's shell has set, and that cannot be raised.
void require_ulimit(int resource, const char* flag, std::int64_t needed) {
  rlimit limit{};
  getrlimit(resource, &limit);
  if ((resource == RLIMIT_STACK ? limit.rlim_max : limit.rlim_cur) < static_cast<rlim_t>(needed)) {
    throw MachineError(text::error("check.ulimit", flag));
  }
}

Error crash_cause(const JobResult& result) {
  if (result.ending == Ending::processes) return text::error("cause.processes", process_limit);
  if (result.ending == Ending::exited) return text::error("cause.exit-code", result.code);
  if (result.code == SIGKILL) throw MachineError(Error("check.killed"));
  if (result.code == SIGSEGV) return Error("cause.segfault");
  if (result.code == SIGFPE) return Error("cause.division");
  const char* name = sigabbrev_np(result.code);
  return text::error("cause.signal", name != nullptr ? name : std::to_string(result.code));
}

}  // namespace

Launch Launch::showing() const {
  Launch launch = *this;
  languages::Arguments& command = launch.executable.command;
  if (!executable.showing_command.empty()) command = executable.showing_command;
  command.insert(command.begin(), {"/usr/bin/env", languages::showing_variable});
  launch.executable.warm_command.clear();
  launch.shows = true;
  return launch;
}

bool Launch::can_be_warm(const Deal& deal) const {
  return !executable.warm_command.empty() && deal.size() <= most_cards_when_warm;
}

Job Launch::job_for(const Deal& deal, bool warm) const {
  Job job{.arguments = warm ? executable.warm_command : executable.command,
          .files = {{input_file, plain_form(shape, deal)}},
          .links = executable.links,
          .seconds = limits.seconds,
          .memory = limits.memory,
          .stack = std::max(limits.memory, executable.least_stack),
          .file_size = file_size_limit,
          .discards_output = style == Style::function && !shows,
          .is_warm = warm};
  if (shows) job.kept_bytes = output_limit;
  if (style == Style::function) {
    job.files[languages::arguments_file] = languages::harness_arguments(shape, deal);
  }
  return job;
}

check::Outcome Launch::outcome_of(const JobResult& result) const {
  if (executable.too_large)
    return {.answer = "", .failure = arrays_too_large(), .read_input = true};
  check::Outcome outcome{.answer = std::string(text::trim(result.output)),
                         .output = result.output,
                         .errors = result.errors,
                         .variables = languages::read_variables(result.variables),
                         .read_input = result.read_input,
                         .seconds = result.seconds,
                         .memory = result.memory};
  if (style == Style::function) languages::read_harness_answer(result.answer, outcome);
  if (!result.succeeded()) {
    outcome.failure = failure_of(result);
    if (!file_name.empty()) outcome.line = languages::line_in(toolchain, result.errors, file_name);
  }
  return outcome;
}

check::Failure Launch::arrays_too_large() const {
  return {Fault::memory, text::error("cause.arrays", limits.memory / mebibyte)};
}

check::Failure Launch::failure_of(const JobResult& result) const {
  const auto killed_by = [&](int signal) {
    return result.ending == Ending::signalled && result.code == signal;
  };
  if (result.ending == Ending::not_started) {
    throw MachineError(
        text::error("check.cannot-start", executable.command[0], os::reason_for(result.code)));
  }
  if (result.ending == Ending::time) {
    return {Fault::time, text::error("cause.time", fmt::format("{:g}", limits.seconds))};
  }
  if (result.ending == Ending::idle) return {Fault::idle, Error("cause.wall-clock")};
  if (result.ending == Ending::output) {
    return {Fault::output, text::error("cause.output", output_limit / mebibyte)};
  }
  if (killed_by(SIGXFSZ)) {
    return {Fault::output, text::error("cause.file-size", file_size_limit / mebibyte)};
  }
  if (executable.frame_too_large && killed_by(SIGSEGV)) return arrays_too_large();

  // A native program leaves no message, but its stack was seen to grow.
  const bool stack_grew =
      (killed_by(SIGSEGV) || result.ending == Ending::memory) && result.stack > limits.memory / 2;
  const std::optional<Fault> told = languages::fault_in(toolchain, result.errors);
  if (told == Fault::out_of_bounds) return {Fault::out_of_bounds, Error("cause.out-of-bounds")};
  if (stack_grew || told == Fault::stack) return {Fault::stack, Error("cause.stack")};
  if (killed_by(SIGSEGV)) require_ulimit(RLIMIT_STACK, "-s", limits.memory);
  if (told == Fault::memory || killed_by(SIGSEGV))
    require_ulimit(RLIMIT_AS, "-v", 2 * limits.memory);
  if (result.ending == Ending::memory || told == Fault::memory) {
    return {Fault::memory, text::error("cause.memory", limits.memory / mebibyte)};
  }
  return {Fault::crash, crash_cause(result)};
}

}  // namespace cardgame::run
