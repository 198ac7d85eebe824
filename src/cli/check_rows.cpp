#include "cli/check_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/describe.hpp"
#include "cli/layout.hpp"
#include "games/explanation.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

using check::is_too_large_to_read;
using check::name_of;

constexpr std::size_t table_width = 100;

std::string deal_cell(const Game& game, const Checked& checked) {
  const Deal& deal = checked.report->counterexample->deal;
  return is_too_large_to_read(deal) ? shown_name(checked.saved_as)
                                    : argument_form(game.shape, deal);
}

// Why a file has no run to show: its first error, or the note on it.
std::string first_error(const Checked& checked, Translator say) {
  if (!checked.report) return checked.error;
  if (checked.report->verdict != check::Verdict::CE) return "";
  for (std::string_view rest = checked.report->messages; !rest.empty();) {
    const std::string_view line = text::take_line(rest);
    for (const char* mark : {"error: ", "Error: ", "undefined reference"}) {
      if (!text::contains(line, mark)) continue;
      const std::size_t start = line.rfind(' ', line.find(mark)) + 1;
      const std::string error = text::printable(line.substr(start), 200);
      return checked.report->line ? say("input.at-line", *checked.report->line, error) : error;
    }
  }
  return checked.report->notes.empty() ? "" : checked.report->notes.back().message(say.language);
}

// A path keeps both ends, the student's folder and the file; a remark keeps its start.
Table fitted(Table table) {
  const std::vector<std::size_t> widths = column_widths(table);
  std::size_t room = table_width;
  for (std::size_t column = 1; column < widths.size(); ++column) {
    room -= 2 + (column + 1 < widths.size() ? widths[column] : 0);
  }
  const std::size_t for_name =
      std::min(widths.front(), std::max(room / 2, room - std::min(room, widths.back())));
  for (auto& row : table.rows) {
    row.front() = text::shortened_within(row.front(), for_name);
    row.back() = text::shortened(row.back(), room - for_name);
  }
  return table;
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

std::string shown_name(const std::string& path) { return text::printable(text::decode_path(path)); }

std::string file_name_for(const Checked& checked) {
  std::string name = text::decode_path(checked.label);
  for (char& byte : name) {
    if (text::contains(R"(/\:*?"<>|)", {&byte, 1}) || (byte & 0xE0) == 0)
      byte = '_';  // for Windows too
  }
  return text::shortened_within(name, 120);
}

Table class_table(const Game& game, const std::vector<Checked>& all, Reveal reveal,
                  Translator say) {
  Table table{
      "lllrrrl",
      {{say("column.solution"), say("column.verdict"), say("column.style"), say("column.score"),
        say("column.examples"), say("column.up-to"), say("column.remark")}}};
  for (const Checked& checked : all) {
    auto& row = table.rows.emplace_back(7, "-");
    row[0] = shown_name(checked.label);
    row[6] = checked.report ? first_error(checked, say) : checked.reason;
    if (!checked.report) continue;
    const check::Report& report = *checked.report;
    row[1] = name_of(report.verdict);
    if (report.score) row[3] = std::to_string(*report.score);
    if (report.verdict == check::Verdict::CE) continue;
    row[2] = say(std::string("style.") + name_of(report.style));
    if (!report.is_own_deal) {
      row[4] = fmt::format("{}/{}", check::examples_passed(report), report.examples.size());
      row[5] = std::to_string(report.passed_up_to);
    }
    if (!report.counterexample) continue;
    std::vector<std::string> titles;
    for (const std::string& id : report.mistakes) titles.push_back(mistake_text(id, "title", say));
    const bool named = !titles.empty() && reveal != Reveal::deal;
    const Deal& deal = report.counterexample->deal;
    row[6] = named             ? text::joined(titles, "; ")
             : !report.repeats ? say("report.unsteady")
             : is_too_large_to_read(deal) && checked.saved_as.empty()
                 ? say("report.large-deal", deal.size())
                 : deal_cell(game, checked);
  }
  if (!game.limits.marks.empty()) return table;
  table.alignment.erase(3, 1);
  for (auto& row : table.rows) row.erase(row.begin() + 3);
  return table;
}

std::string totals(const std::vector<Checked>& all, Translator say) {
  const auto passed = [](const Checked& one) {
    return one.report && one.report->verdict == check::Verdict::AC;
  };
  return say("report.totals", std::count_if(all.begin(), all.end(), passed), all.size());
}

std::vector<std::pair<std::string, std::size_t>> tally(const std::vector<Checked>& all) {
  std::map<std::string, std::size_t> counts;
  for (const Checked& checked : all) {
    if (!checked.report) continue;
    for (const std::string& id : checked.report->mistakes) ++counts[id];
  }
  std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  return sorted;
}

std::string summary_table(const Game& game, const std::vector<Checked>& all, Reveal reveal,
                          Translator say) {
  const Table table = class_table(game, all, reveal, say);
  std::string text =
      laid_out(fitted(table), 0) + "\n" + wrapped(totals(all, say) + " " + say("report.one-alone"));
  const auto counts = tally(all);
  if (counts.empty() || reveal == Reveal::deal) return text;
  Table mistakes{.alignment = "rl", .rows = {}, .has_header = false};
  for (const auto& [id, count] : counts)
    mistakes.rows.push_back({std::to_string(count), mistake_title(id, say)});
  return text + "\n" + laid_out({Section{say("report.tally"), {}, mistakes}});
}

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
std::string csv_header() {
  return "\xEF\xBB\xBF"
         "solution,verdict,cases,seed,deal,expected,actual,mistakes,language,style,repeats,"
         "seconds,megabytes,error,line,printed,examples_passed,passed_up_to,score,saved\r\n";
}

std::string csv_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say) {
  std::vector<std::string> cells{shown_name(checked.file)};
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
  cells.push_back(text::printable(first_error(checked, say)));
  if (const auto& report = checked.report) {
    const auto or_blank = [](const auto& number) { return number ? std::to_string(*number) : ""; };
    cells.insert(cells.end(), {or_blank(report->line), text::printable(check::printed_of(*report)),
                               std::to_string(check::examples_passed(*report)),
                               std::to_string(report->passed_up_to), or_blank(report->score),
                               shown_name(checked.saved_as)});
  }
  cells.resize(20);
  std::transform(cells.begin(), cells.end(), cells.begin(), csv_cell);
  return text::joined(cells, ",") + "\r\n";
}

}  // namespace cardgame::cli
