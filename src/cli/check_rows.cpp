#include <fmt/format.h>

#include <algorithm>

#include "cli/check_report.hpp"
#include "cli/json.hpp"
#include "cli/layout.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

constexpr std::size_t most_output_shown = 200;

const char* name_of(judge::Style style) {
  return style == judge::Style::program ? "program" : "function";
}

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
      "llrlrrl",
      {{say("column.solution"), say("column.verdict"), say("column.cases"), say("column.deal"),
        say("column.expected"), say("column.actual"), say("column.mistakes")}}};
  std::size_t passed = 0;
  for (const Checked& checked : all) {
    auto& row = table.rows.emplace_back(1, text::printable(checked.file));
    if (!checked.report) {
      row.insert(row.end(), {"-", "", say("report.not-checked")});
      continue;
    }
    const judge::Report& report = *checked.report;
    if (report.verdict == judge::Verdict::AC) ++passed;
    row.insert(row.end(), {name_of(report.verdict), std::to_string(report.cases)});
    if (!report.counterexample) continue;
    const std::string deal = deal_cell(game, checked);
    row.insert(row.end(),
               {text::printable(
                    deal, is_too_large_to_read(report.counterexample->deal) ? deal.size() : 48),
                std::to_string(report.counterexample->expected),
                text::printable(report.counterexample->output, 8),
                report.repeats ? fmt::format("{}", fmt::join(report.mistakes, ", "))
                               : say("report.unsteady")});
  }
  return laid_out(table, 0) + "\n" + wrapped(say("report.totals", passed, all.size()));
}

std::string json_line(const Game& game, const Checked& checked, std::uint64_t seed,
                      Translator say) {
  const std::string start = R"({"solution":)" + json_string(checked.file);
  if (!checked.report) {
    return fmt::format(R"({},"verdict":null,"cases":0,"seed":{},"counterexample":null,)"
                       R"("mistakes":[],"error":{}}})"
                       "\n",
                       start, seed, json_string(checked.error));
  }
  const judge::Report& report = *checked.report;
  std::string counterexample = "null";
  if (const auto& run = report.counterexample) {
    counterexample =
        fmt::format(R"({{"deal":{},"expected":{},"actual":{}}})", json_form(game.shape, run->deal),
                    run->expected, json_string(run->output.substr(0, most_output_shown)));
  }
  std::vector<std::string> mistakes;
  for (const std::string& id : report.mistakes) mistakes.push_back(json_string(id));
  std::vector<std::string> notes;
  for (const Error& note : report.notes) notes.push_back(json_string(note.message(say.language)));
  if (report.counterexample && report.counterexample->cause) {
    notes.push_back(json_string(report.counterexample->cause->message(say.language)));
  }
  return fmt::format(
      R"({},"verdict":"{}","cases":{},"seed":{},"counterexample":{},"mistakes":[{}],)"
      R"("language":"{}","style":"{}","repeats":{},"notes":[{}],"messages":{}}})"
      "\n",
      start, name_of(report.verdict), report.cases, seed, counterexample, fmt::join(mistakes, ","),
      report.language, name_of(report.style), report.repeats, fmt::join(notes, ","),
      json_string(report.messages));
}

// Excel reads UTF-8 only after a byte-order mark.
std::string csv_header() {
  return "\xEF\xBB\xBF"
         "solution,verdict,cases,seed,deal,expected,actual,mistakes,language,style,repeats,"
         "seconds,megabytes,error\r\n";
}

std::string csv_line(const Game& game, const Checked& checked, std::uint64_t seed) {
  std::vector<std::string> cells{text::printable(checked.file)};
  if (const auto& report = checked.report) {
    cells.insert(cells.end(),
                 {name_of(report->verdict), std::to_string(report->cases), std::to_string(seed)});
    if (const auto& run = report->counterexample) {
      cells.insert(cells.end(), {deal_cell(game, checked), std::to_string(run->expected),
                                 text::printable(run->output, most_output_shown)});
    }
    cells.resize(7);
    cells.insert(cells.end(),
                 {fmt::format("{}", fmt::join(report->mistakes, " ")), report->language,
                  name_of(report->style), report->repeats ? "true" : "false",
                  fmt::format("{:.2f}", report->peak_seconds),
                  std::to_string(report->peak_memory / judge::mebibyte)});
  }
  cells.resize(13);
  cells.push_back(checked.error);
  std::transform(cells.begin(), cells.end(), cells.begin(), csv_cell);
  return fmt::format("{}\r\n", fmt::join(cells, ","));
}

}  // namespace cardgame::cli
