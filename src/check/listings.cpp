#include "check/listings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

Table table_of(const Variable& variable) {
  Table table{"r", {{""}}};
  for (const auto& cells : variable.rows) {
    auto& row = table.rows.emplace_back(1, "[" + std::to_string(table.rows.size() - 1) + "]");
    for (const std::string& cell : cells) row.push_back(text::printable(cell, 8));
    while (table.alignment.size() < row.size()) {
      table.rows[0].push_back("[" + std::to_string(table.alignment.size() - 1) + "]");
      table.alignment += 'r';
    }
  }
  return table;
}

// Both have a header and a column of labels. A 0 is too common to tell much.
int likeness(const Table& one, const Table& other) {
  int points = 0;
  for (std::size_t row = 1; row < std::min(one.rows.size(), other.rows.size()); ++row) {
    for (std::size_t column = 1; column < std::min(one.rows[row].size(), other.rows[row].size());
         ++column) {
      const std::string& cell = one.rows[row][column];
      if (cell == other.rows[row][column] && cell != "0") ++points;
    }
  }
  return points;
}

}  // namespace

std::string excerpt(std::string_view text, std::size_t most_lines, std::size_t most_columns) {
  std::vector<std::string_view> lines;
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  while (!text.empty()) lines.push_back(text::take_line(text));
  Table table{"l", {}};
  const RowFilter filter(lines.size(), most_lines);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (filter.shows(table, index))
      table.rows.push_back({text::printable(lines[index], most_columns, true)});
  }
  std::string kept;
  for (const auto& row : table.rows) kept += row[0] + '\n';
  return kept;
}

std::string lines_around(std::string_view source, std::size_t line) {
  std::string shown;
  std::size_t number = 0;
  while (!source.empty() && number < line + 2) {
    std::string code(text::take_line(source));
    text::replace_all(code, "\t", "    ");
    if (++number + 2 < line) continue;
    shown += fmt::format("{} {:3} | {}\n", number == line ? '>' : ' ', number,
                         text::printable(code, 160));
  }
  return number < line ? "" : shown;
}

std::vector<Section> variable_sections(const Game& game, const Run& run, Translator say) {
  if (run.variables.empty()) return {};
  std::vector<Section> sections{{say("report.variables"), {}}};
  for (const Variable& variable : run.variables) {
    const std::string name = text::printable(variable.name, 30);
    if (variable.rows.empty()) {
      sections[0].listing += name + " = " + text::printable(variable.text, 66) + "\n";
    } else {
      sections.push_back({.title = say("report.your-table", name),
                          .paragraphs = {},
                          .table = table_of(variable),
                          .topic = Topic::table});
    }
  }
  const std::vector<Section> right =
      game.teacher.tables(run.deal, game.solver.best_game(run.deal, {}), say);
  if (sections.size() == 1 || right.empty() || right[0].table.rows.empty()) return sections;

  const Table& own = sections.back().table;
  // A table of scores still to come starts with the answer; the first of the game's is of that
  // kind.
  const bool starts_with_answer = own.rows[1].size() > 1 && own.rows[1][1] == run.answer;
  const auto points = [&](const Section& one) {
    return 2 * likeness(own, one.table) + ((&one == right.data()) == starts_with_answer ? 3 : 0);
  };
  const Section& closest =
      *std::max_element(right.begin(), right.end(),
                        [&](const Section& a, const Section& b) { return points(a) < points(b); });
  sections.push_back({.title = say("report.right-table"),
                      .paragraphs = {},
                      .table = closest.table,
                      .topic = Topic::table});
  sections.push_back(
      {"", {closest.paragraphs[0]}});  // its meaning; the recurrence would be the fix
  return sections;
}

}  // namespace cardgame::check
