#include "check/study.hpp"

#include <algorithm>

#include "check/habits.hpp"
#include "trace/sheets.hpp"

namespace cardgame::check {
namespace {

// A trace that took another course than the plain run would show what never happened.
bool is_faithful(const Run& traced, const Run& plain, const Run& watched) {
  if (!traced.trace) return false;
  // A run that is ended loses what it had not flushed.
  if (traced.trace->is_cut) {
    return watched.output.starts_with(traced.output) ||
           (plain.failure && traced.output.starts_with(watched.output));
  }
  if (plain.failure) return traced.has(plain.failure->fault);
  return !traced.failure && traced.answer == plain.answer && traced.output == watched.output;
}

Traced traced_of(const Run& run) { return {run.deal, *run.trace, run.number(), fails(run)}; }

// Those that ran to their end.
std::vector<Traced> trace_studies(Trial& tracing) {
  std::vector<Traced> studies;
  if (tracing.game.tutor.study_deals == nullptr) return studies;
  const std::vector<Deal> deals = tracing.game.tutor.study_deals();
  const std::size_t first = tracing.history().size();
  tracing.run_until(Stage::inspecting, deals, [](const Run& run) {
    return !run.trace || run.trace->is_cut || run.verdict() == Verdict::TLE;
  });
  for (std::size_t index = first; index < tracing.history().size(); ++index) {
    const Run& run = tracing.history()[index];
    if (run.trace && !run.trace->is_cut && !run.failure) studies.push_back(traced_of(run));
  }
  return studies;
}

// A model names only how the answers behave, so what was seen to happen takes its place.
bool name_sighting(std::span<const Traced> runs, std::optional<Sighting> (*sight)(const Traced&),
                   Report& report) {
  for (const Traced& run : runs) {
    const std::optional<Sighting> seen = sight != nullptr ? sight(run) : std::nullopt;
    if (!seen) continue;
    report.mistakes = {seen->mistake};
    report.evidence = {seen->evidence};
    if (seen->line) report.line = seen->line;
    return true;
  }
  return false;
}

}  // namespace

bool is_too_large_to_trace(const Deal& deal) {
  std::size_t numbers = 0;
  for (const auto& field : deal.fields) numbers += field.size();
  return numbers > most_numbers_traced;
}

void study(const Subject& subject, Report& report) {
  const Run& plain = report.counterexample ? *report.counterexample : subject.plain.history()[0];
  const Tutor& tutor = subject.plain.game.tutor;
  const bool may_lack_memo = report.verdict == Verdict::TLE && !report.is_own_deal &&
                             tutor.study_deals != nullptr &&
                             (report.mistakes.empty() || is_named(report, "exponential-time"));
  if (is_too_large_to_trace(plain.deal) && !may_lack_memo) return;
  std::optional<Trial> tracing = subject.plain.through(Lens::steps);
  if (!tracing) return;
  if (!is_too_large_to_trace(plain.deal)) {
    const Run& run = tracing->run_once(Stage::inspecting, plain.deal);
    if (!is_faithful(run, plain, *report.watched)) return;
    report.trace = plain.failure && plain.line && !run.trace->is_cut
                       ? std::make_shared<trace::Trace>(ended_at(*run.trace, *plain.line))
                       : run.trace;
  }
  if (may_lack_memo) name_sighting(trace_studies(*tracing), sight_idle_memo, report);

  if (report.verdict != Verdict::WA || !report.trace || report.trace->is_cut || !report.repeats ||
      has_cause_outside_the_game(report)) {
    return;
  }
  std::vector<Traced> runs{traced_of(tracing->history()[0])};
  // With no table and no function of its own, more deals would show nothing more.
  if (report.trace->calls.size() > 2 || !sheets_of(*report.trace).empty()) {
    for (const Traced& run : trace_studies(*tracing)) runs.push_back(run);
  }
  if (name_sighting(runs, sight_sharing, report) || name_sighting(runs, tutor.sight, report) ||
      tutor.review == nullptr) {
    return;
  }
  report.table = tutor.review(runs[0], std::span(runs).subspan(1));
  if (report.table && report.table->pointer && report.table->pointer->line)
    report.line = report.table->pointer->line;
}

}  // namespace cardgame::check
