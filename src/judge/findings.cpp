#include "judge/findings.hpp"

#include <algorithm>

namespace cardgame::judge {
namespace {

using check::Report;
using check::Verdict;

// Below this there are under a million positions, so it is the method that is slow, not its calls.
constexpr std::size_t cards_that_need_loops = 1000;
constexpr int largest_shared_box = 127;

bool strains_limits(const Report& report, check::RunLimits limits, bool in_browser) {
  const std::size_t cards = report.watched ? report.watched->deal.size() : report.passed_up_to;
  if (cards < cards_that_need_loops) return false;
  if (report.verdict != Verdict::AC)
    return report.verdict == Verdict::TLE || report.verdict == Verdict::MLE;
  // A browser takes about twice as long as a judge.
  return report.peak_seconds > limits.seconds / (in_browser ? 1 : 2) ||
         report.peak_memory > limits.memory / 2;
}

bool boxes_may_be_the_cause(const Report& report) {
  if (!report.mistakes.empty() || (report.verdict != Verdict::WA && report.verdict != Verdict::RE))
    return false;
  const check::Run& run = *report.counterexample;
  const auto is_large = [](Score number) { return number > largest_shared_box; };
  return is_large(run.expected) || is_large(static_cast<Score>(run.deal.size())) ||
         std::any_of(run.deal.fields.begin(), run.deal.fields.end(), [&](const auto& field) {
           return std::any_of(field.begin(), field.end(), is_large);
         });
}

}  // namespace

void add_findings(const languages::Build& build, const check::CheckOptions& options,
                  check::RunLimits limits, Report& report) {
  const bool is_ready_for_baekjoon = report.verdict == Verdict::AC && !options.one_deal &&
                                     report.style == Style::program &&
                                     options.style == report.style;
  std::vector<Error> notes = build.notes;
  if (!is_ready_for_baekjoon)
    std::erase_if(notes, [](const Error& note) { return note.id() == "note.not-main"; });
  report.notes.insert(report.notes.begin(), notes.begin(), notes.end());

  std::vector<check::Warning> warnings;
  for (const check::Warning& warning : build.warnings) {
    const std::string& id = warning.text.id();
    if (id == "warning.slow-recursion") {
      if (strains_limits(report, limits, options.in_browser)) warnings.push_back(warning);
    } else if (!report.counterexample ||
               (id == "warning.shared-rows" && is_named(report, "shared-rows"))) {
      continue;
    } else if (id == "warning.boxed-equality" && !boxes_may_be_the_cause(report)) {
      warnings.push_back({warning.line, Error("warning.boxed-equality-later")});
    } else {
      warnings.push_back(warning);
      if (!report.line) report.line = warning.line;
    }
  }
  report.warnings.insert(report.warnings.begin(), warnings.begin(), warnings.end());
}

}  // namespace cardgame::judge
