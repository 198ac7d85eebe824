#include "classroom/classroom.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "report/describe.hpp"

namespace cardgame::classroom {
namespace {

void keep_start(std::string& text, std::size_t more = 0) {
  text.resize(std::min(text.size(), check::most_printed_kept + more));
  text.shrink_to_fit();
}

// Only what a row or a page shows.
check::Report lightened(check::Report report) {
  std::string().swap(report.origin.source);
  if (auto& exhibit = report.exhibit) {
    exhibit->trace.reset();
    for (check::Outcome* run : {static_cast<check::Outcome*>(&exhibit->run), &exhibit->watched}) {
      keep_start(run->answer, 2 * exhibit->run.test.expected.size());
      for (std::string* text : {&run->output, &run->errors}) keep_start(*text);
    }
  }
  if (report.mended)
    report.mended->report = std::make_shared<check::Report>(lightened(*report.mended->report));
  return report;
}

auto merit_of(const Submission& one) {
  const auto& report = one.report;
  return std::tuple(
      one.passed(), one.may_be_right(), report.has_value(), report && report->result().is_guess,
      report ? report->result().score.value_or(0) : 0,
      report && report->verdict() != check::Verdict::CE, report ? report->result().passed_up_to : 0,
      report ? report->result().examples_passed() : 0);
}

}  // namespace

void Submission::record(const Problem& problem, check::Report result,
                        const std::vector<Language>& languages) {
  if (!result.origin.source.empty()) source = result.origin.source;
  if (result.cause.doubt) {
    unchecked = {Unchecked::Cause::host, *result.cause.doubt};
    if (result.result().cases == 0 && !result.mended) return;  // it never ran
  }
  std::vector<check::Note>& notes = result.cause.notes;
  if (is_saved_as_text(path)) {
    const Message renaming("class.text-file", shown_name(last_part(path)),
                           shown_name(without_extension(last_part(path))));
    notes.insert(notes.begin(), {renaming, check::Note::Doubts::no_mark});
  }
  if (!unopened.empty() && result.verdict() != check::Verdict::AC)
    notes.push_back({Message("class.unopened", unopened), check::Note::Doubts::any_mark});
  for (const Language language : languages)
    sections[language] = describe(problem, result, {language, problem.brief().is_general});
  (unchecked ? withheld : report) = lightened(std::move(result));
}

bool Student::is_waiting() const {
  return std::any_of(submissions.begin(), submissions.end(), std::mem_fn(&Submission::is_waiting));
}

const Submission& Student::counted() const {
  return *std::max_element(submissions.begin(), submissions.end(),
                           [](const auto& a, const auto& b) { return merit_of(a) < merit_of(b); });
}

}  // namespace cardgame::classroom
