#include "report/listings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_variables = 14;

Table table_of(const trace::Cells& grid) {
  Table table{"r", {{""}}};
  for (const auto& cells : grid) {
    auto& row = table.rows.emplace_back(1, "[" + std::to_string(table.rows.size() - 1) + "]");
    for (const std::string& cell : cells) row.push_back(text::printable(cell, 8));
    while (table.alignment.size() < row.size()) {
      table.rows[0].push_back("[" + std::to_string(table.alignment.size() - 1) + "]");
      table.alignment += 'r';
    }
  }
  return table;
}

// The last step of the outermost call that has the most variables, if no global changes later.
const trace::Step& ending_of(const trace::Trace& trace) {
  const trace::Step* ending = &trace.steps.back();
  for (const trace::Call& call : trace.calls) {
    const trace::Step& last = trace.steps[call.last_step];
    const bool is_outermost = !call.from || trace.steps[*call.from].call == 0;
    const auto is_outdated = [&](const trace::Variable& global) {
      const trace::Variable* final = trace.steps.back().variable(global.name);
      return final != nullptr && *final != global;
    };
    if (is_outermost && last.locals.size() > ending->locals.size() &&
        std::none_of(last.globals.begin(), last.globals.end(), is_outdated)) {
      ending = &last;
    }
  }
  return *ending;
}

// One of the same name and another value, which the solution's other functions see. Null if none.
const trace::Value* hidden_global(const trace::Trace& trace, const trace::Step& ending,
                                  const trace::Variable& variable) {
  if (find_variable(ending.locals, variable.name) == nullptr) return nullptr;
  const trace::Value* hidden = nullptr;
  for (const trace::Step& step : trace.steps) {
    const trace::Variable* global = find_variable(step.globals, variable.name);
    if (global == nullptr) continue;
    if (global->value == variable.value) return nullptr;  // perhaps the same one, in a closure
    hidden = &trace.values[global->value];
  }
  return hidden;
}

Section table_section(std::string title, Table table) {
  return {.title = std::move(title),
          .paragraphs = {},
          .table = std::move(table),
          .topic = Topic::table};
}

std::string in_words(const std::vector<Message>& sentences, std::string_view between,
                     Translator say) {
  return text::printable(text::joined(mapped(sentences, say), between), SIZE_MAX, true);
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
  while (!source.empty() && number < line + 1) {
    std::string code(text::take_line(source));
    text::replace_all(code, "\t", "    ");
    if (++number + 1 < line) continue;
    shown += fmt::format("{} {:3} | {}\n", number == line ? '>' : ' ', number,
                         text::printable(code, 160));
  }
  return number < line ? "" : shown;
}

std::vector<Section> variable_sections(const trace::Trace& trace, bool has_crashed,
                                       Translator say) {
  const trace::Step& ending = has_crashed ? trace.steps.back() : ending_of(trace);
  std::vector<Section> sections{{say("report.variables"), {}}};
  std::size_t listed = 0;
  for (const trace::Variable& variable : ending.variables()) {
    const std::string name = text::printable(variable.name, 30);
    const trace::Value& value = trace.values[variable.value];
    if (value.form == trace::Value::Form::grid) {
      sections.push_back(table_section(say("report.your-table", name), table_of(value.cells)));
    } else if (listed++ < most_variables) {
      sections[0].listing += name + " = " + text::printable(value.text, 66);
      if (const trace::Value* hidden = hidden_global(trace, ending, variable))
        sections[0].listing += "   " + say("report.hides", text::printable(hidden->text, 30));
      sections[0].listing += '\n';
    }
  }
  return sections;
}

Section pointer_section(const TableReview& review, Translator say) {
  const auto section = [&](const char* title, const std::vector<Message>& sentences) {
    return Section{.title = say(title),
                   .paragraphs = {in_words(sentences, " ", say)},
                   .topic = Topic::mistake};
  };
  if (review.other_cards) return section("report.other-cards", {*review.other_cards});
  const std::optional<Pointer>& pointer = review.pointer;
  if (!pointer) return {};
  return section(pointer->kind != Pointer::Kind::misread ? "report.wrong-cell"
                 : pointer->line                         ? "report.misread"
                                                         : "report.table-is-right",
                 pointer->finding);
}

std::vector<Section> table_sections(const TableReview& review, Translator say) {
  std::vector<Section> sections;
  if (review.pointer && !review.pointer->reasons.empty())
    sections.push_back({"", {in_words(review.pointer->reasons, "\n", say)}});
  const std::string name = text::printable(review.name, 30);
  sections.push_back({"", {in_words({review.meaning}, "", say)}});
  sections.push_back(table_section(
      say(review.is_function ? "report.your-results" : "report.your-table", name), review.own));
  sections.push_back(table_section(say("report.right-table"), review.right));
  return sections;
}

}  // namespace cardgame::check
