#include "classroom/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/describe.hpp"
#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "games/explanation.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::size_t longest_deal_in_a_row = 60;

std::string remark_on(const Game& game, const Submission& submission, Reveal reveal,
                      Translator say) {
  if (!submission.report) return why_unchecked(submission, say);
  const check::Report& report = *submission.report;
  if (submission.passed()) return is_saved_as_text(submission.path) ? say("class.as-text") : "";
  if (!report.other_game.empty()) return say("class.other-game", report.other_game);
  if (!report.counterexample) return first_error(report, say);
  std::vector<std::string> titles;
  for (const std::string& id : report.mistakes) titles.push_back(mistake_text(id, "title", say));
  if (!titles.empty() && reveal != Reveal::deal) return text::joined(titles, "; ");
  if (!report.repeats) return say("report.unsteady");
  const Deal& deal = report.counterexample->deal;
  const std::string lists = argument_form(game.shape, deal);
  if (lists.size() <= longest_deal_in_a_row) return say("class.fails-on", lists);
  return submission.saved_as.empty() ? say("class.large-deal", deal.size())
                                     : shown_name(submission.saved_as);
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
  std::string& remark = by_column["remark"] = remark_on(game, submission, reveal, say);
  if (submission.report && !submission.passed() && !submission.unopened.empty())
    remark += "; " + say("class.also", submission.unopened);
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

std::string totals(const Classroom& classroom, Translator say) {
  std::size_t passed = 0;
  std::size_t unmarked = 0;
  for (const Student& student : classroom.students) {
    passed += student.counted().passed() ? 1 : 0;
    unmarked += student.counted().report ? 0 : 1;
  }
  // Unpacking a zip often adds a folder around the class.
  const bool may_be_wrapped =
      classroom.students.size() == 1 && classroom.students[0].submissions.size() > 2;
  return say("class.totals", passed, classroom.students.size()) +
         (may_be_wrapped ? " " + say("class.one-student", classroom.students[0].name) : "") +
         (unmarked > 0 ? " " + say("class.unmarked", unmarked) : "");
}

std::vector<CommonMistake> tally(const Classroom& classroom, Translator say) {
  std::map<std::string, std::size_t> counts;
  for (const Student& student : classroom.students) {
    if (const auto& report = student.counted().report) {
      for (const std::string& id : report->mistakes) ++counts[id];
    }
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
