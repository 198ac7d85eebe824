#include "cli/check_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/describe.hpp"
#include "cli/layout.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using check::is_too_large_to_read;
using check::name_of;

std::string deal_cell(const Game& game, const Checked& checked) {
  const Deal& deal = checked.report->counterexample->deal;
  return is_too_large_to_read(deal) ? text::printable(checked.saved_as)
                                    : argument_form(game.shape, deal);
}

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

}  // namespace

std::string summary_table(const Game& game, const std::vector<Checked>& all, Translator say) {
  Table table{
      "lllrlrrl",
      {{say("column.solution"), say("column.verdict"), say("column.style"), say("column.cases"),
        say("column.deal"), say("column.expected"), say("column.actual"), say("column.mistakes")}}};
  std::size_t passed = 0;
  for (const Checked& checked : all) {
    auto& row = table.rows.emplace_back(1, text::printable(checked.file));
    if (!checked.report) {
      row.insert(row.end(), {"-", "", "", say("report.not-checked")});
      continue;
    }
    const check::Report& report = *checked.report;
    if (report.verdict == check::Verdict::AC) ++passed;
    row.insert(row.end(), {name_of(report.verdict),
                           report.verdict == check::Verdict::CE
                               ? ""
                               : say(std::string("style.") + name_of(report.style)),
                           std::to_string(report.cases)});
    if (!report.counterexample) continue;
    const std::string deal = deal_cell(game, checked);
    row.insert(row.end(),
               {text::printable(
                    deal, is_too_large_to_read(report.counterexample->deal) ? deal.size() : 48),
                std::to_string(report.counterexample->expected),
                text::printable(report.counterexample->answer, 8),
                report.repeats ? text::joined(report.mistakes, ", ") : say("report.unsteady")});
  }
  return laid_out(table, 0) + "\n" + wrapped(say("report.totals", passed, all.size()));
}

std::string json_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say) {
  Json row{{"solution", checked.file}};
  row.update(checked.report ? check::json_of(game, *checked.report, say)
                            : Json{{"verdict", nullptr},
                                   {"cases", 0},
                                   {"seed", seed},
                                   {"counterexample", nullptr},
                                   {"mistakes", Json::array()},
                                   {"error", checked.error}});
  return json_line(row);
}

// Excel reads UTF-8 only after a byte-order mark.
std::string csv_header() {
  return "\xEF\xBB\xBF"
         "solution,verdict,cases,seed,deal,expected,actual,mistakes,language,style,repeats,"
         "seconds,megabytes,error\r\n";
}

std::string csv_row(const Game& game, const Checked& checked, std::uint64_t seed) {
  std::vector<std::string> cells{text::printable(checked.file)};
  if (const auto& report = checked.report) {
    cells.insert(cells.end(),
                 {name_of(report->verdict), std::to_string(report->cases), std::to_string(seed)});
    if (const auto& run = report->counterexample) {
      cells.insert(cells.end(), {deal_cell(game, checked), std::to_string(run->expected),
                                 text::printable(run->answer, check::most_answer_kept)});
    }
    cells.resize(7);
    cells.insert(cells.end(),
                 {text::joined(report->mistakes, " "), report->language, name_of(report->style),
                  report->repeats ? "true" : "false", fmt::format("{:.2f}", report->peak_seconds),
                  std::to_string(report->peak_memory / check::mebibyte)});
  }
  cells.resize(13);
  cells.push_back(checked.error);
  std::transform(cells.begin(), cells.end(), cells.begin(), csv_cell);
  return text::joined(cells, ",") + "\r\n";
}

}  // namespace cardgame::cli
