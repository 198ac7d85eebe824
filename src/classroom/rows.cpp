#include "classroom/rows.hpp"

#include <fmt/format.h>

#include <array>

#include "check/describe.hpp"
#include "classroom/names.hpp"
#include "classroom/summary.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::array csv_columns{"solution", "verdict",         "cases",        "seed",     "deal",
                                 "expected", "actual",          "mistakes",     "language", "style",
                                 "repeats",  "seconds",         "megabytes",    "error",    "line",
                                 "printed",  "examples_passed", "passed_up_to", "score",    "saved",
                                 "student",  "counts"};

// A spreadsheet runs a cell that starts like a formula, even in quotes.
std::string csv_cell(std::string cell) {
  const std::string_view start = text::trim(cell);
  for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (!start.starts_with(sign)) continue;
    cell.insert(0, "'");
    break;
  }
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  text::replace_all(cell, "\"", "\"\"");
  return '"' + cell + '"';
}

// A program finds the file again by this, so its Hangul stays as it was written.
std::string path_cell(const std::string& path) { return text::printable(text::decode_path(path)); }

// By column. One that is left out is blank.
std::map<std::string, std::string> csv_cells(const Classroom& classroom, const Submission& one,
                                             Translator say) {
  std::map<std::string, std::string> cells{
      {"solution", path_cell(one.path)},
      {"error", text::printable(one.report ? first_error(*one.report, say) : error_of(one, say))}};
  if (!one.report) return cells;
  const check::Report& report = *one.report;
  const auto or_blank = [](const auto& number) { return number ? std::to_string(*number) : ""; };
  cells.insert({{"verdict", check::name_of(report.verdict)},
                {"cases", std::to_string(report.cases)},
                {"seed", std::to_string(classroom.seed)},
                {"mistakes", text::joined(report.mistakes, " ")},
                {"language", report.language},
                {"style", check::name_of(report.style)},
                {"repeats", report.repeats ? "true" : "false"},
                {"seconds", fmt::format("{:.2f}", report.peak_seconds)},
                {"line", or_blank(report.line)},
                {"printed", text::printable(check::printed_of(report))},
                {"examples_passed", std::to_string(check::examples_passed(report))},
                {"passed_up_to", std::to_string(report.passed_up_to)},
                {"score", or_blank(report.score)},
                {"saved", path_cell(one.saved_as)}});
  if (classroom.measures_memory)
    cells["megabytes"] = std::to_string(report.peak_memory / check::mebibyte);
  if (const auto& run = report.counterexample) {
    cells.insert({{"deal", check::is_too_large_to_read(run->deal)
                               ? cells["saved"]
                               : argument_form(classroom.game.shape, run->deal)},
                  {"expected", std::to_string(run->expected)},
                  {"actual", text::printable(run->answer, check::most_answer_kept)}});
  }
  return cells;
}

Json json_without_report(const Classroom& classroom, const Submission& one, Translator say) {
  Json row{{"verdict", nullptr},        {"cases", 0},
           {"seed", classroom.seed},    {"counterexample", nullptr},
           {"mistakes", Json::array()}, {"error", error_of(one, say)}};
  for (const char* key : {"line", "printed", "examples_passed", "passed_up_to", "score", "pointer"})
    row[key] = nullptr;
  return row;
}

}  // namespace

std::string json_rows(const Classroom& classroom, const Student& student, Translator say) {
  std::string lines;
  const Submission& counted = student.counted();
  for (const Submission& one : student.submissions) {
    Json row{{"solution", text::decode_path(one.path)}};
    row.update(one.report ? check::json_of(classroom.game, *one.report, say)
                          : json_without_report(classroom, one, say));
    if (!one.saved_as.empty()) row["saved"] = text::decode_path(one.saved_as);
    row["student"] = student.name;
    row["counts"] = &one == &counted;
    lines += json_line(row);
  }
  return lines;
}

// Excel reads UTF-8 only after a byte-order mark.
std::string csv_header() { return fmt::format("\xEF\xBB\xBF{}\r\n", fmt::join(csv_columns, ",")); }

std::string csv_rows(const Classroom& classroom, const Student& student, Translator say) {
  std::string lines;
  const Submission& counted = student.counted();
  for (const Submission& one : student.submissions) {
    auto cells = csv_cells(classroom, one, say);
    cells["student"] = student.name;
    cells["counts"] = &one == &counted ? "true" : "false";
    std::vector<std::string> row;
    row.reserve(csv_columns.size());
    for (const char* column : csv_columns) row.push_back(csv_cell(cells[column]));
    lines += text::joined(row, ",") + "\r\n";
  }
  return lines;
}

std::string marks_csv(const Classroom& classroom, Translator say) {
  std::string csv = csv_header();
  for (const Student& student : classroom.students) csv += csv_rows(classroom, student, say);
  return csv;
}

std::string error_of(const Submission& submission, Translator say) {
  const bool is_of_a_place = submission.lacks_verdict_for(Unchecked::Cause::no_source) ||
                             submission.lacks_verdict_for(Unchecked::Cause::stray);
  return (is_of_a_place ? shown_name(submission.path) + ": " : "") + why_unchecked(submission, say);
}

}  // namespace cardgame::classroom
