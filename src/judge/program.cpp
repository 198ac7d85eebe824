#include "judge/program.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

#include "text/unicode.hpp"

namespace cardgame::judge {
namespace {

constexpr std::size_t most_cards_when_quick = 200;
constexpr std::int64_t file_size_limit = 64 * mebibyte;

std::string harness_arguments(const Shape& shape, const Deal& deal) {
  std::string lines;
  for (std::size_t field = 0; field < shape.fields.size(); ++field) {
    lines += shape.fields[field].is_list ? "list " : "number ";
    lines += join(deal.fields[field], " ") + '\n';
  }
  return lines;
}

bool ran_out_of_memory(const Outcome& outcome) {
  return text::contains_any(outcome.errors,
                            {"std::bad_alloc", "MemoryError", "heap out of memory",
                             "Array buffer allocation failed", "memory allocation of"});
}

// A native program leaves no message, but its stack was seen to grow.
bool overflowed_stack(const Outcome& outcome, RunLimits limits) {
  const bool faulted = outcome.ending == Ending::signalled && outcome.code == SIGSEGV;
  return ((faulted || outcome.ending == Ending::memory) && outcome.stack > limits.memory / 2) ||
         text::contains_any(outcome.errors,
                            {"RecursionError", "StackOverflowError", "Maximum call stack size"});
}

Error crash_cause(const Outcome& outcome) {
  if (outcome.ending == Ending::processes) return text::error("cause.processes", process_limit);
  if (outcome.ending == Ending::exited) return text::error("cause.exit-code", outcome.code);
  if (outcome.ending == Ending::not_started) {
    return text::error("cause.not-started", reason_for(outcome.code));
  }
  if (outcome.code == SIGSEGV) return Error("cause.segfault");
  if (outcome.code == SIGFPE) return Error("cause.division");
  const char* name = sigabbrev_np(outcome.code);
  return text::error("cause.signal", name != nullptr ? name : std::to_string(outcome.code));
}

void judge_failure(const Program& program, const Outcome& outcome, Run& run) {
  const auto decide = [&](Verdict verdict, const Error& cause) {
    run.verdict = verdict;
    run.cause = cause;
  };
  const auto killed_by = [&](int signal) {
    return outcome.ending == Ending::signalled && outcome.code == signal;
  };
  const std::string seconds = fmt::format("{:g}", program.limits.seconds);
  const std::int64_t megabytes = program.limits.memory / mebibyte;
  if (outcome.ending == Ending::time)
    return decide(Verdict::TLE, text::error("cause.time", seconds));
  if (outcome.ending == Ending::wall_clock) return decide(Verdict::TLE, Error("cause.wall-clock"));
  if (outcome.ending == Ending::output) {
    return decide(Verdict::OLE, text::error("cause.output", output_limit / mebibyte));
  }
  if (killed_by(SIGXFSZ)) {
    return decide(Verdict::OLE, text::error("cause.file-size", file_size_limit / mebibyte));
  }
  if (program.build.frame_too_large && killed_by(SIGSEGV)) {
    return decide(Verdict::MLE, text::error("cause.arrays", megabytes));
  }
  run.stack_overflow = overflowed_stack(outcome, program.limits);
  if (run.stack_overflow) return decide(Verdict::RE, Error("cause.stack"));
  if (outcome.ending == Ending::memory || ran_out_of_memory(outcome)) {
    return decide(Verdict::MLE, text::error("cause.memory", megabytes));
  }
  decide(Verdict::RE, crash_cause(outcome));
}

}  // namespace

std::string name_of(Verdict verdict) {
  constexpr std::array names{"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE"};
  return names[static_cast<std::size_t>(verdict)];
}

Run Program::run(Worker& worker, const Deal& deal) const {
  Run run;
  run.deal = deal;
  run.expected = game.solver.solve(deal, {.threads = 1});
  if (build.too_large) {
    run.verdict = Verdict::MLE;
    run.cause = text::error("cause.arrays", limits.memory / mebibyte);
    return run;
  }

  const bool function = style == Style::function;
  Job job{build.command,   {{input_file, plain_form(game.shape, deal)}},
          limits.seconds,  limits.memory,
          file_size_limit, function};
  if (function) job.files[arguments_file] = harness_arguments(game.shape, deal);
  const bool quick = !build.quick_command.empty() && deal.size() <= most_cards_when_quick;
  if (quick) job.arguments = build.quick_command;
  Outcome outcome = worker.run(job);
  if (quick && overflowed_stack(outcome, limits)) {
    job.arguments = build.command;
    outcome = worker.run(job);
  }
  run.output = text::trim(function ? outcome.answer : outcome.output);
  run.seconds = outcome.seconds;
  run.memory = outcome.memory;
  if (!outcome.succeeded()) {
    run.errors = outcome.errors;
    judge_failure(*this, outcome, run);
  } else if (run.output != std::to_string(run.expected)) {
    run.verdict = Verdict::WA;
  }
  return run;
}

}  // namespace cardgame::judge
