#include "classroom/classroom.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "check/describe.hpp"

namespace cardgame::classroom {
namespace {

void keep_start(std::string& text) {
  text.resize(std::min(text.size(), check::most_printed_kept));
  text.shrink_to_fit();
}

auto merit_of(const Submission& one) {
  const auto& report = one.report;
  return std::tuple(one.passed(), one.may_be_right(), report.has_value(),
                    report ? report->score.value_or(0) : 0,
                    report && report->verdict != check::Verdict::CE,
                    report ? report->passed_up_to : 0, report ? examples_passed(*report) : 0);
}

}  // namespace

void Submission::record(const Game& game, check::Report result,
                        const std::vector<Language>& languages) {
  if (!result.source.empty()) source = result.source;
  if (result.unjudged) {
    unchecked = {Unchecked::Cause::host, *result.unjudged};
    if (result.cases == 0) return;  // it never ran
    if (!result.lucky_mistake.empty()) result.mistakes = {std::exchange(result.lucky_mistake, "")};
  }
  if (!unopened.empty() && result.verdict != check::Verdict::AC)
    result.notes.push_back(text::error("class.unopened", unopened));
  for (const Language language : languages) sections[language] = describe(game, result, {language});
  for (auto* run : {&result.counterexample, &result.watched}) {
    if (!*run) continue;
    for (std::string* text : {&(*run)->answer, &(*run)->output, &(*run)->errors}) keep_start(*text);
    (*run)->trace.reset();
  }
  result.trace.reset();
  std::string().swap(result.source);
  (unchecked ? withheld : report) = std::move(result);
}

bool Student::is_waiting() const {
  return std::any_of(submissions.begin(), submissions.end(), std::mem_fn(&Submission::is_waiting));
}

const Submission& Student::counted() const {
  return *std::max_element(submissions.begin(), submissions.end(),
                           [](const auto& a, const auto& b) { return merit_of(a) < merit_of(b); });
}

}  // namespace cardgame::classroom
