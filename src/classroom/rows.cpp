#include "classroom/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "classroom/names.hpp"
#include "classroom/summary.hpp"
#include "report/describe.hpp"
#include "text/decoder.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::array csv_columns{"solution", "verdict",         "cases",        "seed",     "deal",
                                 "expected", "actual",          "mistakes",     "language", "style",
                                 "repeats",  "seconds",         "megabytes",    "error",    "line",
                                 "printed",  "examples_passed", "passed_up_to", "score",    "saved",
                                 "student",  "counts",          "doubt"};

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

std::string cell_of(const Json& value) {
  if (value.is_array()) return text::joined(value.get<std::vector<std::string>>(), " ");
  return value.is_string() ? text::printable(value.get<std::string>())
         : value.is_null() ? ""
                           : value.dump();
}

std::string answer_cell(const std::string& answer, const Problem& problem) {
  return text::printable(problem.brief().answers_in_text ? in_one_line(answer) : answer,
                         check::most_answer_kept);
}

// By column, from the keys of the JSON where it has them. One that is left out is blank.
// A program finds a file again by its path, so the Hangul in that stays as it was written.
std::map<std::string, std::string> csv_cells(const Classroom& classroom, const Submission& one,
                                             Translator say) {
  std::map<std::string, std::string> cells{
      {"solution", text::printable_path(one.path)},
      {"error", text::printable(one.report ? first_error(*one.report, say) : error_of(one, say))}};
  if (!one.findings()) return cells;
  const check::Report& report = *one.findings();
  const Json json = check::json_of(classroom.problem, report, say);
  for (const char* column : csv_columns) {
    if (json.contains(column)) cells[column] = cell_of(json[column]);
  }
  if (!one.report) cells["verdict"] = cells["score"] = "";
  cells.insert({{"seconds", fmt::format("{:.2f}", report.result().peak_seconds)},
                {"saved", text::printable_path(one.saved_as)},
                {"doubt", text::printable(doubt_about(classroom.problem, one, say))}});
  if (report.origin.is_metered)
    cells["megabytes"] = std::to_string(report.result().peak_memory / check::mebibyte);
  if (const check::Run* run = report.counterexample()) {
    cells.insert(
        {{"deal", run->test.is_too_large_to_read() ? cells["saved"]
                                                   : text::printable(run->test.as_one_line())},
         {"expected", answer_cell(run->test.expected, classroom.problem)},
         {"actual", answer_cell(run->answer, classroom.problem)}});
  }
  return cells;
}

// No cell holds a line break.
std::vector<std::string> split_cells(std::string_view line) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (const char byte : line) {
    is_quoted ^= byte == '"';
    if (byte == ',' && !is_quoted) {
      cells.emplace_back();
    } else {
      cells.back() += byte;
    }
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
    row.update(one.report ? check::json_of(classroom.problem, *one.report, say)
                          : json_without_report(classroom, one, say));
    if (!one.saved_as.empty()) row["saved"] = text::decode_path(one.saved_as);
    row["student"] = student.name;
    row["counts"] = &one == &counted;
    if (const std::string doubt = doubt_about(classroom.problem, one, say); !doubt.empty())
      row["doubt"] = doubt;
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
    const auto row =
        mapped(csv_columns, [&](const char* column) { return csv_cell(cells[column]); });
    lines += text::joined(row, ",") + "\r\n";
  }
  return lines;
}

std::string marks_csv(const Classroom& classroom, Translator say) {
  std::string csv = csv_header();
  for (const Student& student : classroom.students) csv += csv_rows(classroom, student, say);
  return csv;
}

std::string csv_rows_in(std::string_view csv, const std::string& student) {
  const std::string cell = csv_cell(student);
  std::string rows;
  for (text::take_line(csv); !csv.empty();) {
    const std::string_view line = text::take_line(csv);
    if (!text::contains(line, cell) || cell_in(line, "student") != cell) continue;
    const std::size_t later_columns = csv_columns.size() - split_cells(line).size();
    rows.append(line).append(std::min(later_columns, csv_columns.size()), ',') += "\r\n";
  }
  return rows;
}

std::string cell_in(std::string_view row, std::string_view column) {
  std::vector<std::string> cells = split_cells(row);
  cells.resize(csv_columns.size());
  return cells[std::find(csv_columns.begin(), csv_columns.end(), column) - csv_columns.begin()];
}

std::string error_of(const Submission& submission, Translator say) {
  const bool is_of_a_place = submission.lacks_verdict_for(Unchecked::Cause::no_source) ||
                             submission.lacks_verdict_for(Unchecked::Cause::stray);
  return (is_of_a_place ? shown_name(submission.path) + ": " : "") + why_unchecked(submission, say);
}

}  // namespace cardgame::classroom
