#include "cli/class_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/describe.hpp"
#include "cli/layout.hpp"
#include "games/explanation.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

constexpr std::size_t table_width = 100;

std::string remark_on(const Game& game, const Checked& checked, Reveal reveal, Translator say) {
  if (!checked.report) return checked.reason;
  const check::Report& report = *checked.report;
  if (!report.counterexample) return first_error(checked, say);
  std::vector<std::string> titles;
  for (const std::string& id : report.mistakes) titles.push_back(mistake_text(id, "title", say));
  if (!titles.empty() && reveal != Reveal::deal) return text::joined(titles, "; ");
  if (!report.repeats) return say("report.unsteady");
  const Deal& deal = report.counterexample->deal;
  return check::is_too_large_to_read(deal) && checked.saved_as.empty()
             ? say("report.large-deal", deal.size())
             : deal_cell(game, checked);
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

}  // namespace

Table class_table(const Game& game, const std::vector<Checked>& all, Reveal reveal,
                  Translator say) {
  std::vector<std::pair<std::string, char>> columns{
      {"solution", 'l'}, {"verdict", 'l'}, {"style", 'l'}};
  if (!game.limits.marks.empty()) columns.emplace_back("score", 'r');
  columns.insert(columns.end(), {{"examples", 'r'}, {"up-to", 'r'}, {"remark", 'l'}});
  Table table{.alignment = "", .rows = {{}}};
  for (const auto& [name, side] : columns) {
    table.alignment += side;
    table.rows[0].push_back(say("column." + name));
  }
  for (const Checked& checked : all) {
    std::map<std::string, std::string> cells;
    if (checked.report) cells = results_of(*checked.report, say);
    cells["solution"] = shown_name(checked.label);
    cells["remark"] = remark_on(game, checked, reveal, say);
    auto& row = table.rows.emplace_back();
    for (const auto& [name, side] : columns) row.push_back(cells.emplace(name, "-").first->second);
  }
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

}  // namespace cardgame::cli
