#include "check/stages.hpp"

namespace cardgame::check {
namespace {

// A run that is out of time has said all that it will long before the limit. Its prints are worth
// another run only if they may show where a loop sticks.
std::optional<Outcome> watched(const Subject& subject, const Run& shown) {
  Trial& trial = subject.plain;
  const bool is_slow = shown.verdict() == Verdict::TLE;
  if (is_slow && !subject.result.is_of_own_case && !trial.problem.brief().is_tiny(shown.test))
    return std::nullopt;
  std::optional<Trial> brief = is_slow ? trial.through(Lens::brief) : std::nullopt;
  std::optional<Trial> printing = (brief ? *brief : trial).through(Lens::prints);
  if (!printing) return std::nullopt;
  const Run& run = printing->run_once(Stage::inspecting, shown.test);
  if (is_slow && run.output.size() + run.errors.size() <= shown.output.size() + shown.errors.size())
    return std::nullopt;
  return run;
}

// A trace that took another course than the plain run would show what never happened.
bool is_faithful(const Run& traced, const Run& plain, const Outcome& watched) {
  if (!traced.trace) return false;
  // A run that is ended loses what it had not flushed.
  if (traced.trace->is_cut) {
    return watched.output.starts_with(traced.output) ||
           (plain.failure && traced.output.starts_with(watched.output));
  }
  if (plain.failure) return traced.has(plain.failure->fault);
  return !traced.failure && traced.answer == plain.answer && traced.output == watched.output;
}

std::shared_ptr<const trace::Trace> trace_of(const Subject& subject, const Exhibit& exhibit) {
  const Run& plain = exhibit.run;
  const bool is_of_use = subject.options.wants_steps || plain.verdict() == Verdict::WA;
  if (!is_of_use || plain.test.is_too_large_to_trace()) return nullptr;
  std::optional<Trial> tracing = subject.plain.through(Lens::steps);
  if (!tracing) return nullptr;
  const Run& run = tracing->run_once(Stage::inspecting, plain.test);
  if (!is_faithful(run, plain, exhibit.watched)) return nullptr;
  return plain.failure && plain.line && !run.trace->is_cut
             ? std::make_shared<trace::Trace>(ended_at(*run.trace, *plain.line))
             : run.trace;
}

}  // namespace

Exhibit exhibit_of(const Subject& subject, const Run& shown) {
  Exhibit exhibit{shown, if_found([&] { return watched(subject, shown); }).value_or(shown)};
  exhibit.trace = if_found([&] { return trace_of(subject, exhibit); });
  return exhibit;
}

}  // namespace cardgame::check
