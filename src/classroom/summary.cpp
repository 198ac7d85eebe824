#include "classroom/summary.hpp"

#include <fmt/format.h>

#include "classroom/names.hpp"
#include "report/describe.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::size_t longest_deal_in_a_row = 60;

std::string label_of(const Case& test, Translator say) {
  const std::string line = test.as_one_line();
  if (line.size() <= longest_deal_in_a_row && !line.empty()) return text::printable(line);
  return say("class.long-input", test.input.size(), say(*test.origin));
}

std::string fault_of(const Submission& submission, Reveal reveal, Translator say) {
  const check::Report& report = *submission.findings();
  if (!report.cause.other_problem.empty())
    return say("class.other-game", report.cause.other_problem);
  if (const auto agreed = report.result().agreed_guesses) return say("class.agreed", *agreed);
  const check::Run* run = report.counterexample();
  if (run == nullptr && report.mistakes().empty()) return first_error(report, say);
  std::vector<std::string> titles;
  for (const std::string& id : report.mistakes()) titles.push_back(mistake_text(id, "title", say));
  if (report.result().is_guess) return say("class.differs-on", label_of(run->test, say));
  if (!titles.empty() && (reveal != Reveal::deal || report.mended))
    return text::joined(titles, "; ");
  if (run == nullptr) return "";
  const Case& test = run->test;
  if (test.origin || test.arguments.size() <= longest_deal_in_a_row)
    return say("class.fails-on", label_of(test, say));
  return submission.saved_as.empty() ? say("class.large-deal", test.size)
                                     : shown_name(submission.saved_as);
}

std::string remark_on(const Problem& problem, const Submission& one, Reveal reveal,
                      Translator say) {
  std::vector<std::string> parts;
  if (one.findings()) parts.push_back(fault_of(one, reveal, say));
  if (one.findings() && one.findings()->mended) {
    const auto& mended = *one.findings()->mended;
    const check::Report& copy = *mended.report;
    // A terminal cuts a long remark, and this one's news is at its end.
    const bool also_fails =
        one.findings()->cause.sieve && !copy.cause.doubt && copy.counterexample() != nullptr;
    parts.push_back(also_fails ? say("report.also-fails", name_of(copy.verdict()))
                               : outcome_of_mend(mended, say));
  }
  if (!one.report) parts.push_back(why_unchecked(one, say));
  if (const std::string doubt = doubt_about(problem, one, say); !doubt.empty())
    parts.push_back(say("class.doubt", doubt));
  std::erase(parts, "");
  return text::joined(parts, "; ");
}

// By column. One that is left out is a dash.
std::map<std::string, std::string> results_of(const check::Report& report, Translator say) {
  const check::Result& result = report.result();
  std::map<std::string, std::string> cells{{"verdict", check::name_of(report.verdict())}};
  if (result.score) cells["score"] = std::to_string(*result.score);
  if (result.verdict == check::Verdict::CE) return cells;
  cells["style"] = say(std::string("style.") + name_of(result.style));
  if (result.is_of_own_case) return cells;
  cells["examples"] = fmt::format("{}/{}", result.examples_passed(), result.examples.size());
  cells["up-to"] = std::to_string(result.passed_up_to);
  return cells;
}

}  // namespace

std::vector<Column> columns_of(const Problem& problem, Translator say) {
  const Brief& brief = problem.brief();
  std::vector<Column> columns;
  for (const std::string id : {"verdict", "style", "score", "examples", "up-to", "remark"}) {
    if (id == "score" && !brief.limits.full_marks()) continue;
    if (id == "style" && brief.only_style()) continue;
    if (id == "up-to" && brief.limits.marks_by_share) continue;
    const bool is_number = text::is_among(id, {"score", "examples", "up-to"});
    columns.push_back({id, say("column." + id), is_number ? 'r' : 'l'});
  }
  return columns;
}

std::vector<std::string> cells_of(const Problem& problem, const Submission& submission,
                                  Reveal reveal, Translator say) {
  std::map<std::string, std::string> by_column;
  if (submission.report) by_column = results_of(*submission.report, say);
  by_column["remark"] = remark_on(problem, submission, reveal, say);
  std::vector<std::string> cells;
  for (const Column& column : columns_of(problem, say))
    cells.push_back(by_column.emplace(column.id, "-").first->second);
  return cells;
}

std::string one_of_several(const Student& student, Translator say) {
  const std::size_t files = student.submissions.size();
  if (files == 1) return "";
  return say(student.counted().report ? "class.best-of" : "class.one-of", files);
}

std::string headline(const Submission& submission, Translator say) {
  const auto& report = submission.report;
  return shown_name(submission.label) + " · " +
         (report ? check::verdict_section(*report, say).title : say("page.unjudged")) +
         (report && report->result().score ? " · " + say("class.marks", *report->result().score)
                                           : "");
}

std::string doubt_about(const Problem& problem, const Submission& submission, Translator say) {
  if (!submission.report) return "";
  return text::joined(mapped(check::doubts_about(problem.brief(), *submission.report), say), " ");
}

Standing standing_of(const Student& student) {
  const Submission& counted = student.counted();
  Standing standing{student.name, student.submissions.size(), counted.report.has_value(),
                    counted.passed()};
  standing.only_differs = counted.report && counted.report->result().is_guess;
  if (counted.findings() && !standing.only_differs)
    standing.mistakes = counted.findings()->mistakes();
  return standing;
}

const Student& as_marked(const Student& student) {
  const auto& earlier = student.replaced;
  return earlier && standing_of(*earlier).outlasts(standing_of(student)) ? *earlier : student;
}

const Student& as_shown(const Student& student) {
  return student.is_waiting() ? student : as_marked(student);
}

std::vector<Standing> standings_of(const Classroom& classroom) {
  return mapped(classroom.students, [](const Student& one) { return standing_of(as_shown(one)); });
}

std::string totals(const std::vector<Standing>& students, Translator say) {
  std::size_t passed = 0;
  std::size_t unmarked = 0;
  std::size_t differing = 0;
  for (const Standing& student : students) {
    passed += student.passed ? 1 : 0;
    unmarked += student.is_judged ? 0 : 1;
    differing += student.only_differs ? 1 : 0;
  }
  // Unpacking a zip often adds a folder around the class.
  const bool may_be_wrapped = students.size() == 1 && students[0].files > 2;
  return say("class.totals", passed, students.size()) +
         (may_be_wrapped ? " " + say("class.one-student", students[0].name) : "") +
         (differing > 0 ? " " + say("class.differing", differing) : "") +
         (unmarked > 0 ? " " + say("class.unmarked", unmarked) : "");
}

std::string failing_input_of(const Student& student, Translator say) {
  const auto& report = student.counted().report;
  const check::Run* run = report ? report->counterexample() : nullptr;
  return run != nullptr && run->test.origin && !run->test.is_guessed ? label_of(run->test, say)
                                                                     : "";
}

Table tally_of_inputs(const std::vector<std::pair<std::string, std::string>>& failures,
                      Translator say) {
  std::map<std::string, std::vector<std::string>> groups;
  for (const auto& [student, input] : failures) {
    if (!input.empty()) groups[input].push_back(student);
  }
  if (groups.empty()) return {};
  std::vector<std::pair<std::string, std::vector<std::string>>> sorted(groups.begin(),
                                                                       groups.end());
  const auto size_of = [](const auto& group) { return group.second.size(); };
  sort_by(sorted, size_of, std::greater());
  Table table{"rll", {{say("column.students"), say("column.input"), say("column.names")}}};
  for (const auto& [input, students] : sorted)
    table.rows.push_back({std::to_string(students.size()), input, text::joined(students, ", ")});
  return table;
}

std::vector<CommonMistake> tally(const std::vector<Standing>& students, Translator say) {
  std::map<std::string, std::size_t> counts;
  for (const Standing& student : students) {
    for (const std::string& id : student.mistakes) ++counts[id];
  }
  auto mistakes = mapped(counts, [&](const auto& one) {
    return CommonMistake{one.first, mistake_text(one.first, "title", say), one.second};
  });
  sort_by(mistakes, &CommonMistake::students, std::greater());
  return mistakes;
}

std::string why_unchecked(const Submission& submission, Translator say) {
  return submission.unchecked ? say(submission.unchecked->reason) : say("class.waiting");
}

std::string first_error(const check::Report& report, Translator say) {
  if (report.verdict() != check::Verdict::CE) return "";
  // A compiler's guess at a missing name, such as `sin` for `cin`, would only mislead.
  const bool is_explained = report.mended && !report.cause.notes.empty();
  for (std::string_view rest = is_explained ? "" : std::string_view(report.origin.messages);
       !rest.empty();) {
    const std::string_view line = text::take_line(rest);
    for (const char* mark : {"error: ", "Error: ", "undefined reference"}) {
      if (!text::contains(line, mark)) continue;
      const std::size_t start = line.rfind(' ', line.find(mark)) + 1;
      const std::string error = text::printable(line.substr(start), 200);
      return report.cause.line ? say("input.at-line", *report.cause.line, error) : error;
    }
  }
  return report.cause.notes.empty() ? "" : say(report.cause.notes.back().text);
}

}  // namespace cardgame::classroom
