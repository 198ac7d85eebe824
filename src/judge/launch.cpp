#include "judge/launch.hpp"

#include <fmt/format.h>

#include "languages/diagnostics.hpp"
#include "languages/harness.hpp"
#include "problem/values.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

using check::Fault;

// Past this, a case's time and memory count, so it runs as on a judge.
constexpr std::size_t largest_when_warm = 300;
// The input is such a file too.
constexpr std::int64_t file_size_limit = 64 * mebibyte;
constexpr std::size_t least_side_for_text = 16;  // its size says little of a table's

bool was_killed_by(const JobResult& result, std::string_view signal) {
  return result.ending == Ending::signalled && result.reason == signal;
}

Message crash_cause(const JobResult& result) {
  if (result.ending == Ending::processes) return Message("cause.processes", process_limit);
  if (result.ending == Ending::exited) return Message("cause.exit-code", result.code);
  if (result.ending == Ending::trapped) return Message("cause.trap");
  if (was_killed_by(result, "KILL")) throw MachineError(Error("check.killed"));
  if (was_killed_by(result, "SEGV")) return Message("cause.segfault");
  if (was_killed_by(result, "FPE")) return Message("cause.division");
  return Message("cause.signal", result.reason);
}

std::string without_remarks(std::string_view errors) {
  std::string kept;
  while (!errors.empty()) {
    const std::string_view line =
        errors.substr(0, std::min(errors.find('\n'), errors.size() - 1) + 1);
    if (!line.starts_with(languages::harness_remark)) kept += line;
    errors.remove_prefix(line.size());
  }
  return kept;
}

}  // namespace

void fail_as_lacking(std::string_view what) {
  throw MachineError(text::error("unjudged.lacking", text::printable(what, 80)));
}

std::int64_t Launch::output_limit() const {
  return problem.brief().answers_in_text ? most_text_mebibytes * mebibyte : Job{}.output_size;
}

std::size_t Launch::side_for(const Case& test) const {
  return std::max(trace::side_for(test.size),
                  problem.brief().answers_in_text ? least_side_for_text : 0);
}

bool Launch::can_be_warm(const Case& test) const {
  return !executable.warm_command.empty() && test.size <= largest_when_warm && !test.may_be_heavy;
}

Job Launch::job_for(const Case& test, bool warm) const {
  Job job{.arguments = warm ? executable.warm_command : executable.command,
          .environment = executable.environment,
          .input = test.input,
          .offers_input_file = offers_input_file,
          .links = executable.links,
          .seconds = limits.seconds,
          .memory = limits.memory,
          .stack = std::max(limits.memory, executable.least_stack),
          .file_size = file_size_limit,
          .output_size = output_limit(),
          .discards_output = style == Style::function && !shows,
          .is_warm = warm,
          .keeps_all_output = problem.brief().answers_in_text && style == Style::program};
  if (shows) {
    if (!executable.showing_command.empty()) job.arguments = executable.showing_command;
    job.environment[languages::showing_variable] = "1";
    job.kept_bytes = Job{}.output_size;
  }
  if (traces) {
    job.environment["CARDGAME_SIDE"] = std::to_string(side_for(test));
    job.environment["CARDGAME_STEPS"] = std::to_string(trace::most_lines_run);
  }
  if (style == Style::function) job.files[languages::arguments_file] = "[" + test.arguments + "]\n";
  if (problem.brief().signature.result) {
    job.environment[languages::any_type_variable] = "1";
    job.kept_file_bytes = output_limit();
  }
  return job;
}

check::Outcome Launch::outcome_of(const Case& test, const JobResult& result) const {
  std::optional<trace::Trace> trace;
  if (traces)
    trace = trace::read(result.output, result.errors, side_for(test), !result.succeeded());
  if (!trace) return untraced_outcome(test, result);
  JobResult own = result;
  own.output = trace->output;
  own.errors = trace->errors;
  check::Outcome outcome = untraced_outcome(test, std::move(own));
  outcome.trace = std::make_shared<const trace::Trace>(std::move(*trace));
  return outcome;
}

check::Outcome Launch::untraced_outcome(const Case& test, JobResult result) const {
  const auto answer_in = [&](std::string_view printed) {
    if (!problem.brief().answers_in_text) return std::string(text::trim(printed));
    return std::string(
        printed.substr(0, printed.find_last_not_of(" \t\r\n") + 1 + Job{}.kept_bytes));
  };
  const auto overflows = languages::take_overflows(result.errors, file_name);
  check::Outcome outcome{
      .answer = style == Style::program ? answer_in(result.output) : "",
      // Text is in the answer already, and every outcome of a round is held at once.
      .output = problem.brief().answers_in_text && !shows
                    ? result.output.substr(0, 4 * Job{}.kept_bytes)
                    : result.output,
      .errors = without_remarks(result.errors),
      .strays = result.strays,
      .overflows = overflows,
      .missing_file = languages::missing_file_in(toolchain, result.errors),
      .is_cut = !problem.brief().answers_in_text && result.output.size() > Job{}.kept_bytes &&
                text::contains(result.output, cut_mark),
      .read_input = result.read_input,
      .seconds = result.seconds,
      .memory = result.memory};
  for (const auto& [name, text] : result.files) {
    if (name == languages::answer_file && style == Style::function) {
      languages::read_harness_answer(text, outcome);
      // Each language has its own way with blanks, escapes and digits.
      const auto value = problem.brief().signature.result ? value_in(outcome.answer) : std::nullopt;
      if (value) outcome.answer = written(*value);
    } else if (!text.empty()) {
      outcome.written_file = name;
      // One that reads a file of its own often answers in another.
      if (offers_input_file && style == Style::program && outcome.has_no_answer())
        outcome.answer = answer_in(text);
    }
  }
  // A thread can crash, and the process still end well.
  if (!result.succeeded() || outcome.has_no_answer())
    outcome.line = languages::line_in(toolchain, result.errors, file_name);
  if (result.succeeded()) return outcome;
  outcome.failure = failure_of(test, result);
  // A slow host says how long it allowed, since a slow machine gets longer.
  if (outcome.has(Fault::time) && !host.is_slow) outcome.seconds = limits.seconds;
  if (const auto stray = languages::stray_in(toolchain, result.errors, file_name))
    outcome.strays.push_back(*stray);
  return outcome;
}

check::Failure Launch::arrays_too_large() const {
  return {Fault::memory, Message("cause.arrays", limits.memory / mebibyte)};
}

std::optional<check::Failure> Launch::limit_passed(const JobResult& result) const {
  if (result.ending == Ending::time) {
    const std::string allowed =
        fmt::format("{:.3g}", host.is_slow ? result.seconds : limits.seconds);
    return {{Fault::time, Message(host.is_slow ? "cause.browser-time" : "cause.time", allowed)}};
  }
  if (result.ending == Ending::idle) return {{Fault::idle, Message("cause.wall-clock")}};
  if (result.ending == Ending::output)
    return {{Fault::output, Message("cause.output", output_limit() / mebibyte)}};
  // The file may be gone by the end, and then only the system's words tell.
  if (result.ending == Ending::file_size || was_killed_by(result, "XFSZ") ||
      text::contains_any(result.errors, {"File too large", "EFBIG"})) {
    return {{Fault::output, Message("cause.file-size", file_size_limit / mebibyte)}};
  }
  return std::nullopt;
}

void Launch::give_up(const Error& reason, Fault fault, const Case& test) const {
  if (is_judged) throw check::HostsLimit(reason, fault, test, style);
  throw MachineError(reason);
}

check::Failure Launch::failure_of(const Case& test, const JobResult& result) const {
  if (result.ending == Ending::not_started)
    throw MachineError(text::error("check.cannot-start", executable.command[0], result.reason));
  if (result.ending == Ending::lacking && result.reason == "unjudged.memory")
    give_up(Error(result.reason), Fault::memory, test);
  if (result.ending == Ending::lacking && result.reason == "unjudged.one-large-call")
    give_up(Error(result.reason), Fault::stack, test);
  if (result.ending == Ending::lacking && !result.reason.empty())
    throw MachineError(text::error(result.reason, text::printable(result.lacking, 80)));
  if (const auto name = text::between(result.errors, languages::too_new_remark, "\n");
      !name.empty())
    throw MachineError(
        text::error("check.old-runtime", text::printable(name, 80), toolchain.program));
  const std::string package = languages::missing_package_in(toolchain, result.errors);
  if (host.has_fixed_tools && (result.ending == Ending::lacking || !package.empty()))
    fail_as_lacking(package.empty() ? result.lacking : package);
  if (const auto limit = limit_passed(result)) return *limit;
  if (!package.empty())
    throw MachineError(text::error("check.no-package", package, toolchain.name));
  // A browser's stack holds hundreds of calls at the least. Only endless recursion fills it on a
  // small deal; on a large one, a judge's stack might have held.
  if (result.ending == Ending::overflow && test.is_too_large_to_read())
    give_up(text::error("unjudged.small-stack", test.size), Fault::stack, test);

  const bool is_segfault = was_killed_by(result, "SEGV");
  if (executable.frame_too_large && is_segfault) return arrays_too_large();
  // A native program leaves no message, but its stack was seen to grow.
  const bool stack_grew =
      (is_segfault || result.ending == Ending::memory) && result.stack > limits.memory / 2;
  const std::optional<Fault> told = languages::fault_in(toolchain, result.errors);
  if (stack_grew || told == Fault::stack || result.ending == Ending::overflow)
    return {Fault::stack, Message("cause.stack")};
  if (!result.low_limit.empty() &&
      (is_segfault || (told == Fault::memory && result.low_limit == "-v")))
    throw MachineError(text::error("check.ulimit", result.low_limit));
  if (result.ending == Ending::memory || told == Fault::memory)
    return {Fault::memory, Message("cause.memory", limits.memory / mebibyte)};
  return {Fault::crash, crash_cause(result)};
}

}  // namespace cardgame::judge
