#include "classroom/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/describe.hpp"
#include "classroom/names.hpp"
#include "games/explanation.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::size_t longest_deal_in_a_row = 60;

std::string fault_of(const Game& game, const Submission& submission, Reveal reveal,
                     Translator say) {
  const check::Report& report = *submission.findings();
  if (!report.other_game.empty()) return say("class.other-game", report.other_game);
  if (!report.counterexample && report.mistakes.empty()) return first_error(report, say);
  std::vector<std::string> titles;
  for (const std::string& id : report.mistakes) titles.push_back(mistake_text(id, "title", say));
  if (!titles.empty() && reveal != Reveal::deal) return text::joined(titles, "; ");
  if (!report.counterexample) return "";
  const Deal& deal = report.counterexample->deal;
  const std::string lists = argument_form(game.shape, deal);
  if (lists.size() <= longest_deal_in_a_row) return say("class.fails-on", lists);
  return submission.saved_as.empty() ? say("class.large-deal", deal.size())
                                     : shown_name(submission.saved_as);
}

std::string remark_on(const Game& game, const Submission& one, Reveal reveal, Translator say) {
  std::vector<std::string> parts;
  if (one.findings()) parts.push_back(fault_of(game, one, reveal, say));
  if (!one.report) parts.push_back(why_unchecked(one, say));
  if (const std::string doubt = doubt_about(game, one, say); !doubt.empty())
    parts.push_back(say("class.doubt", doubt));
  std::erase(parts, "");
  return text::joined(parts, "; ");
}

// By column. One that is left out is a dash.
std::map<std::string, std::string> results_of(const check::Report& report, Translator say) {
  std::map<std::string, std::string> cells{{"verdict", check::name_of(report.verdict)}};
  if (report.score) cells["score"] = std::to_string(*report.score);
  if (report.verdict == check::Verdict::CE) return cells;
  cells["style"] = say(std::string("style.") + check::name_of(report.style));
  if (report.is_own_deal) return cells;
  cells["examples"] = fmt::format("{}/{}", check::examples_passed(report), report.examples.size());
  cells["up-to"] = std::to_string(report.passed_up_to);
  return cells;
}

}  // namespace

std::vector<Column> columns_of(const Game& game, Translator say) {
  std::vector<Column> columns;
  const auto add = [&](const std::string& id, char side) {
    columns.push_back({id, say("column." + id), side});
  };
  add("verdict", 'l');
  add("style", 'l');
  if (!game.limits.marks.empty()) add("score", 'r');
  add("examples", 'r');
  add("up-to", 'r');
  add("remark", 'l');
  return columns;
}

std::vector<std::string> cells_of(const Game& game, const Submission& submission, Reveal reveal,
                                  Translator say) {
  std::map<std::string, std::string> by_column;
  if (submission.report) by_column = results_of(*submission.report, say);
  by_column["remark"] = remark_on(game, submission, reveal, say);
  std::vector<std::string> cells;
  for (const Column& column : columns_of(game, say))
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
         (report ? check::verdict_section(report->verdict, say).title : say("page.unjudged")) +
         (report && report->score ? " · " + say("class.marks", *report->score) : "");
}

std::string doubt_about(const Game& game, const Submission& submission, Translator say) {
  if (!submission.report) return "";
  std::vector<std::string> doubts;
  for (const Error& doubt : check::doubts_about(game, *submission.report))
    doubts.push_back(doubt.message(say.language));
  return text::joined(doubts, " ");
}

Standing standing_of(const Student& student) {
  const Submission& counted = student.counted();
  Standing standing{student.name, student.submissions.size(), counted.report.has_value(),
                    counted.passed()};
  if (counted.findings()) standing.mistakes = counted.findings()->mistakes;
  return standing;
}

std::vector<Standing> standings_of(const Classroom& classroom) {
  std::vector<Standing> all;
  all.reserve(classroom.students.size());
  for (const Student& student : classroom.students) all.push_back(standing_of(student));
  return all;
}

std::string totals(const std::vector<Standing>& students, Translator say) {
  std::size_t passed = 0;
  std::size_t unmarked = 0;
  for (const Standing& student : students) {
    passed += student.passed ? 1 : 0;
    unmarked += student.is_judged ? 0 : 1;
  }
  // Unpacking a zip often adds a folder around the class.
  const bool may_be_wrapped = students.size() == 1 && students[0].files > 2;
  return say("class.totals", passed, students.size()) +
         (may_be_wrapped ? " " + say("class.one-student", students[0].name) : "") +
         (unmarked > 0 ? " " + say("class.unmarked", unmarked) : "");
}

std::vector<CommonMistake> tally(const std::vector<Standing>& students, Translator say) {
  std::map<std::string, std::size_t> counts;
  for (const Standing& student : students) {
    for (const std::string& id : student.mistakes) ++counts[id];
  }
  std::vector<CommonMistake> mistakes;
  mistakes.reserve(counts.size());
  for (const auto& [id, count] : counts)
    mistakes.push_back({id, mistake_text(id, "title", say), count});
  std::stable_sort(mistakes.begin(), mistakes.end(),
                   [](const auto& a, const auto& b) { return a.students > b.students; });
  return mistakes;
}

std::string why_unchecked(const Submission& submission, Translator say) {
  return submission.unchecked ? submission.unchecked->reason.message(say.language)
                              : say("class.waiting");
}

std::string first_error(const check::Report& report, Translator say) {
  if (report.verdict != check::Verdict::CE) return "";
  for (std::string_view rest = report.messages; !rest.empty();) {
    const std::string_view line = text::take_line(rest);
    for (const char* mark : {"error: ", "Error: ", "undefined reference"}) {
      if (!text::contains(line, mark)) continue;
      const std::size_t start = line.rfind(' ', line.find(mark)) + 1;
      const std::string error = text::printable(line.substr(start), 200);
      return report.line ? say("input.at-line", *report.line, error) : error;
    }
  }
  return report.notes.empty() ? "" : report.notes.back().message(say.language);
}

}  // namespace cardgame::classroom
