#include "check/investigate.hpp"

#include <algorithm>

#include "check/diagnose.hpp"
#include "check/marks.hpp"
#include "check/memory.hpp"
#include "check/own_files.hpp"
#include "check/shrink.hpp"
#include "check/study.hpp"

namespace cardgame::check {
namespace {

constexpr Stage inspecting = Stage::inspecting;
constexpr std::size_t deals_to_find_a_small_one = 200;

// A look through a lens is a courtesy: if it cannot be had, the report goes without.
void if_possible(const std::function<void()>& look) {
  try {
    look();
  } catch (const Error&) {
    return;
  }
}

// Some slips show on few deals, and on none that fewer cards make of them. A deal that can be
// traced is worth a search of its own.
const Run& smallest_like(Trial& trial, const Run& failure) {
  const Run& shrunk = shrink(trial, failure);
  if (shrunk.verdict() != Verdict::WA || !is_too_large_to_trace(shrunk.deal)) return shrunk;
  Random random(~judges_seed);
  const Game& game = trial.game;
  std::size_t size = most_numbers_traced - most_numbers_traced % game.shape.size_step;
  while (is_too_large_to_trace(game.dealer.play_deal(size, random))) size -= game.shape.size_step;
  std::vector<Deal> deals(deals_to_find_a_small_one);
  for (Deal& deal : deals) deal = game.dealer.play_deal(size, random);
  const Run* found = trial.run_until(Stage::shrinking, deals, fails);
  return found != nullptr && found->verdict() == Verdict::WA ? shrink(trial, *found) : shrunk;
}

void find_cause(const Subject& subject, const Run& failure, Report& report) {
  Trial& trial = subject.plain;
  const bool one_deal = subject.options.one_deal;
  const Run& smallest = one_deal ? failure : smallest_like(trial, failure);
  report.verdict = smallest.verdict();
  report.counterexample = smallest;
  report.line = smallest.line;
  if (find_own_file(subject, report)) return;

  // A run that passes a limit is slow to repeat.
  if ((report.verdict == Verdict::WA || report.verdict == Verdict::RE) && !one_deal) {
    report.repeats = trial.repeats(smallest, [](const Run& one, const Run& other) {
      return one.verdict() == other.verdict();
    });
  }
  Diagnosis diagnosis;
  if (report.repeats && !one_deal)
    diagnosis = diagnose(trial, smallest, subject.style, subject.options);
  report.mistakes = diagnosis.mistakes;
  if (diagnosis.mistakes.empty() || diagnosis.may_be_rubbish)
    if_possible([&] { find_memory_fault(subject, report); });
}

// After one time-out the others count as failed: each would cost the limit again.
void try_examples(Trial& trial, Report& report) {
  for (const Deal& deal : trial.game.dealer.examples()) {
    const Verdict verdict = report.verdict == Verdict::TLE
                                ? trial.run_briefly(inspecting, deal).verdict()
                                : trial.run_once(inspecting, deal).verdict();
    report.examples.push_back(verdict == Verdict::AC);
    if (verdict == Verdict::TLE) break;
  }
  report.examples.resize(trial.game.dealer.examples().size());
}

bool is_constant(Trial& trial, const Run& failure) {
  const auto differs = [&](const Run& run) { return run.failure || run.answer != failure.answer; };
  if (!failure.number() || std::any_of(trial.history().begin(), trial.history().end(), differs))
    return false;
  Random random(1);
  std::vector<Deal> deals(20);
  for (Deal& deal : deals) deal = trial.game.dealer.small_deal(random);
  return trial.run_until(inspecting, deals, differs) == nullptr;
}

// A run that is out of time has said all that it will long before the limit. Its prints are worth
// another run only if they may show where a loop sticks.
void watch(Trial& trial, Report& report) {
  const Run shown = report.counterexample ? *report.counterexample : trial.history().front();
  report.watched = shown;
  const bool is_slow = report.verdict == Verdict::TLE;
  if (is_slow && !report.is_own_deal && !is_tiny(trial.game, shown.deal)) return;
  std::optional<Trial> brief = is_slow ? trial.through(Lens::brief) : std::nullopt;
  std::optional<Trial> printing = (brief ? *brief : trial).through(Lens::prints);
  if (!printing) return;
  const Run& run = printing->run_once(inspecting, shown.deal);
  if (!is_slow || run.output.size() + run.errors.size() > shown.output.size() + shown.errors.size())
    report.watched = run;
}

}  // namespace

Report investigate(const Subject& subject, const Run* failure) {
  Trial& trial = subject.plain;
  const CheckOptions& options = subject.options;
  Report report{.style = subject.style,
                .verdict = Verdict::AC,
                .seed = options.seed,
                .cases = trial.history().size(),
                .is_own_deal = options.one_deal};
  for (const Run& run : trial.history()) {
    report.peak_seconds = std::max(report.peak_seconds, run.seconds);
    report.peak_memory = std::max(report.peak_memory, run.memory);
  }
  if (failure == nullptr) {
    if_possible([&] { find_luck(subject, report); });
  } else {
    if (options.on_failure) options.on_failure(*failure, report.cases == 1);
    find_cause(subject, *failure, report);
  }
  if (!options.one_deal) {
    try_examples(trial, report);
    report.is_constant =
        report.verdict == Verdict::WA && is_constant(trial, *report.counterexample);
    give_marks(trial, subject.suite, report);
    if_possible([&] { warn_of_input_file(subject, report); });
  }
  if (failure == nullptr && !options.one_deal) return report;
  if_possible([&] { watch(trial, report); });
  if (options.traces) if_possible([&] { study(subject, report); });
  return report;
}

}  // namespace cardgame::check
