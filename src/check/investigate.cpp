#include "check/investigate.hpp"

#include <algorithm>
#include <map>

#include "check/diagnose.hpp"
#include "check/shrink.hpp"

namespace cardgame::check {
namespace {

constexpr Stage inspecting = Stage::inspecting;

bool ends_alike(const Run& one, const Run& other) {
  return one.verdict() == other.verdict() && one.answer == other.answer;
}

// Four more runs of its deal.
bool repeats(Trial& trial, const Run& first, bool (*alike)(const Run&, const Run&)) {
  Suite again(trial.game, {});
  while (again.deals.size() < 4) again.put_first(first.deal, first.expected);
  return trial.run_until(Stage::repeating, again,
                         [&](const Run& run) { return !alike(first, run); }) == nullptr;
}

// The plain build fails only where memory happens to hold rubbish, so the one that sees the fault
// shrinks it. The plain build's own run is shown if it fails there too.
void blame(const char* mistake, Trial& plain, const Run& seen, Report& report) {
  const Run& own = plain.run_once(inspecting, seen.deal);
  report.counterexample = own.verdict() == report.verdict ? own : seen;
  report.line = seen.line;
  report.mistakes = {mistake};
}

bool find_out_of_bounds(Trial& plain, bool may_shrink, Report& report) {
  std::optional<Trial> bounded = plain.through(Lens::bounds);
  if (!bounded) return false;
  const Run& seen = bounded->run_once(inspecting, report.counterexample->deal);
  if (report.verdict == Verdict::RE && !report.line) report.line = seen.line;
  if (!seen.has(Fault::out_of_bounds)) return false;
  const Run& smallest = may_shrink ? shrink(*bounded, seen) : seen;
  blame("out-of-bounds", plain, smallest.has(Fault::out_of_bounds) ? smallest : seen, report);
  return true;
}

void find_uninitialised(Trial& plain, bool may_shrink, Report& report) {
  std::optional<Trial> patterned = plain.through(Lens::patterned_locals);
  if (!patterned) return;
  const Run& seen = patterned->run_once(inspecting, report.counterexample->deal);
  if (ends_alike(seen, *report.counterexample)) return;
  std::optional<Trial> zeroed = plain.through(Lens::zeroed_locals);
  const auto depends_on_filling = [&](const Run& run) {
    const Run& other = zeroed->run_once(inspecting, run.deal);
    return !ends_alike(run, other) && run.verdict() != Verdict::TLE &&
           other.verdict() != Verdict::TLE && repeats(*patterned, run, ends_alike) &&
           repeats(*zeroed, other, ends_alike);
  };
  if (!zeroed || !depends_on_filling(seen)) return;
  const Run& smallest = may_shrink && fails(seen) ? shrink(*patterned, seen) : seen;
  blame("uninitialised", plain,
        fails(smallest) && depends_on_filling(smallest) ? smallest : Run(*report.counterexample),
        report);
}

void find_cause(Trial& trial, const Run& failure, const CheckOptions& options, Report& report) {
  const Run& smallest = options.one_deal ? failure : shrink(trial, failure);
  report.verdict = smallest.verdict();
  report.counterexample = smallest;
  report.line = smallest.line;
  // A run that passes a limit is slow to repeat, and its runner has confirmed any time-out.
  if ((report.verdict == Verdict::WA || report.verdict == Verdict::RE) && !options.one_deal) {
    report.repeats = repeats(trial, smallest, [](const Run& one, const Run& other) {
      return one.verdict() == other.verdict();
    });
  }
  if (report.repeats && !options.one_deal)
    report.mistakes = diagnose(trial, smallest, report.style, options);

  // A model that gives every answer leaves nothing to explain. A negative answer may be rubbish.
  const bool explained = !report.mistakes.empty() && report.mistakes[0] != "marker-leaks";
  if (explained || (report.verdict != Verdict::WA && !smallest.has(Fault::crash))) return;
  if (!find_out_of_bounds(trial, !options.one_deal, report))
    find_uninitialised(trial, !options.one_deal, report);
}

// After one time-out the others count as failed: each would cost the whole limit again.
void try_examples(Trial& trial, Report& report) {
  for (const Deal& deal : trial.game.dealer.examples()) {
    const Verdict verdict = trial.run_once(inspecting, deal).verdict();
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

void give_marks(const Trial& trial, Report& report) {
  std::size_t first_failing = report.counterexample ? report.counterexample->deal.size() : SIZE_MAX;
  for (const Run& run : trial.history()) {
    if (fails(run)) first_failing = std::min(first_failing, run.deal.size());
  }
  std::map<std::size_t, double> seconds;
  for (const Run& run : trial.history()) {
    const std::size_t size = run.deal.size();
    if (size < first_failing) seconds[size] = std::max(seconds[size], run.seconds);
  }
  if (!seconds.empty()) report.passed_up_to = seconds.rbegin()->first;
  if (report.verdict == Verdict::TLE)
    report.growth.assign(std::prev(seconds.end(), std::min<std::ptrdiff_t>(3, std::ssize(seconds))),
                         seconds.end());
  for (const auto& [size, points] : trial.game.limits.marks) {
    report.score = report.verdict == Verdict::AC || report.passed_up_to >= size
                       ? points
                       : report.score.value_or(0);
  }
}

}  // namespace

Report investigate(Trial& trial, const Run* failure, Style style, const CheckOptions& options) {
  Report report{.style = style,
                .verdict = Verdict::AC,
                .seed = options.seed,
                .cases = trial.history().size()};
  for (const Run& run : trial.history()) {
    report.peak_seconds = std::max(report.peak_seconds, run.seconds);
    report.peak_memory = std::max(report.peak_memory, run.memory);
  }
  if (failure != nullptr) find_cause(trial, *failure, options, report);
  if (!options.one_deal) {
    try_examples(trial, report);
    report.is_constant =
        report.verdict == Verdict::WA && is_constant(trial, *report.counterexample);
    give_marks(trial, report);
  }
  if (failure == nullptr && !options.one_deal) return report;

  // Prints would only slow a run that is out of time, and another would cost the limit again.
  const Run& shown = report.counterexample ? *report.counterexample : trial.history().front();
  const bool worth_a_run = report.verdict != Verdict::TLE || options.one_deal;
  std::optional<Trial> printing = worth_a_run ? trial.through(Lens::prints) : std::nullopt;
  report.watched = printing ? printing->run_once(inspecting, shown.deal) : shown;
  return report;
}

}  // namespace cardgame::check
