#include "cli/check_rows.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "check/describe.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

constexpr std::array csv_columns{
    "solution", "verdict",  "cases",           "seed",         "deal",    "expected",  "actual",
    "mistakes", "language", "style",           "repeats",      "seconds", "megabytes", "error",
    "line",     "printed",  "examples_passed", "passed_up_to", "score",   "saved"};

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

// By column. One that is left out is blank.
std::map<std::string, std::string> cells_of(const Game& game, const Checked& checked,
                                            std::uint64_t seed, Translator say) {
  std::map<std::string, std::string> cells{{"solution", shown_name(checked.file)},
                                           {"error", text::printable(first_error(checked, say))}};
  if (!checked.report) return cells;
  const check::Report& report = *checked.report;
  const auto or_blank = [](const auto& number) { return number ? std::to_string(*number) : ""; };
  cells.insert({{"verdict", check::name_of(report.verdict)},
                {"cases", std::to_string(report.cases)},
                {"seed", std::to_string(seed)},
                {"mistakes", text::joined(report.mistakes, " ")},
                {"language", report.language},
                {"style", check::name_of(report.style)},
                {"repeats", report.repeats ? "true" : "false"},
                {"seconds", fmt::format("{:.2f}", report.peak_seconds)},
                {"megabytes", std::to_string(report.peak_memory / check::mebibyte)},
                {"line", or_blank(report.line)},
                {"printed", text::printable(check::printed_of(report))},
                {"examples_passed", std::to_string(check::examples_passed(report))},
                {"passed_up_to", std::to_string(report.passed_up_to)},
                {"score", or_blank(report.score)},
                {"saved", shown_name(checked.saved_as)}});
  if (const auto& run = report.counterexample) {
    cells.insert({{"deal", deal_cell(game, checked)},
                  {"expected", std::to_string(run->expected)},
                  {"actual", text::printable(run->answer, check::most_answer_kept)}});
  }
  return cells;
}

}  // namespace

std::string json_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say) {
  Json row{{"solution", text::decode_path(checked.file)}};
  row.update(checked.report ? check::json_of(game, *checked.report, say)
                            : Json{{"verdict", nullptr},
                                   {"cases", 0},
                                   {"seed", seed},
                                   {"counterexample", nullptr},
                                   {"mistakes", Json::array()},
                                   {"error", checked.error}});
  if (!checked.report) {
    for (const char* key : {"line", "printed", "examples_passed", "passed_up_to", "score"})
      row[key] = nullptr;
  }
  if (!checked.saved_as.empty()) row["saved"] = text::decode_path(checked.saved_as);
  return json_line(row);
}

// Excel reads UTF-8 only after a byte-order mark.
std::string csv_header() { return fmt::format("\xEF\xBB\xBF{}\r\n", fmt::join(csv_columns, ",")); }

std::string csv_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say) {
  auto cells = cells_of(game, checked, seed, say);
  std::vector<std::string> row;
  row.reserve(csv_columns.size());
  for (const char* column : csv_columns) row.push_back(csv_cell(cells[column]));
  return text::joined(row, ",") + "\r\n";
}

}  // namespace cardgame::cli
