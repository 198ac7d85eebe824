#include "check/causes/detectors.hpp"
#include "check/coach.hpp"
#include "trace/sheets.hpp"

namespace cardgame::check {
namespace {

// Those that ran to their end.
TracedRuns trace_studies(Trial& tracing) {
  tracing.run_until(Stage::inspecting, coach_of(tracing.problem).study_cases(), [](const Run& run) {
    return !run.trace || run.trace->is_cut || run.verdict() == Verdict::TLE;
  });
  TracedRuns studies;
  for (const Run& run : tracing.history()) {
    if (run.trace && !run.trace->is_cut && !run.failure) studies.push_back(&run);
  }
  return studies;
}

std::optional<Findings> find_idle_memo(const Subject& subject) {
  if (coach_of(subject.plain.problem).study_cases().empty()) return Findings();
  std::optional<Trial> tracing = subject.plain.through(Lens::steps);
  const TracedRuns studies = tracing ? trace_studies(*tracing) : TracedRuns();
  if (studies.empty()) return std::nullopt;
  for (const Run* run : studies) {
    if (Findings found = sight_idle_memo(*run->trace); !found.empty()) return found;
  }
  return Findings();
}

std::optional<Findings> study_wrong_answer(const Subject& subject, const Exhibit& exhibit) {
  if (!exhibit.trace || exhibit.trace->is_cut) return std::nullopt;
  Run shown = exhibit.run;
  shown.trace = exhibit.trace;
  TracedRuns runs{&shown};
  std::optional<Trial> tracing = subject.plain.through(Lens::steps);
  // With no table and no function of its own, more cases would show nothing more.
  if (tracing && (shown.trace->calls.size() > 2 || !sheets_of(*shown.trace).empty()))
    append(runs, trace_studies(*tracing));
  for (const Run* run : runs) {
    if (!fails(*run)) continue;
    if (Findings found = sight_sharing(*run->trace); !found.empty()) return found;
  }
  const Coach& coach = coach_of(subject.plain.problem);
  Findings found = coach.sight(runs);
  return found.empty() && subject.options.wants_steps ? coach.review(runs) : found;
}

}  // namespace

std::optional<Findings> find_in_traces(const Subject& subject, const Exhibit& exhibit,
                                       const Cause& known) {
  const Result& result = subject.result;
  const bool may_lack_memo = result.verdict == Verdict::TLE && !result.is_of_own_case &&
                             (known.mistakes.empty() || known.fix == Fix::new_method);
  if (may_lack_memo) return find_idle_memo(subject);
  if (known.sieve && exhibit.trace) {
    const auto line = line_of_extra_output(*exhibit.trace, *known.sieve, exhibit.run.test.expected);
    return Findings{{.rank = Rank::output, .line = line}};
  }
  if (result.verdict != Verdict::WA || !result.repeats || known.is_outside_the_method())
    return Findings();
  return study_wrong_answer(subject, exhibit);
}

}  // namespace cardgame::check
