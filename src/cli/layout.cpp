#include "cli/layout.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

// [7] beside 7, with the digits in line.
Table with_marks_as_text(Table table) {
  if (table.marked.empty()) return table;
  for (auto& row : table.rows) {
    for (std::size_t column = 1; column < row.size(); ++column) row[column] += ' ';
  }
  for (const auto& [row, column] : table.marked) {
    std::string& cell = table.rows[row][column];
    cell = "[" + std::string(text::trim(cell)) + "]";
  }
  return table;
}

Ink ink_of(Topic topic) {
  if (topic == Topic::pass) return Ink::green;
  if (topic == Topic::failure) return Ink::red;
  return topic == Topic::mistake ? Ink::yellow : Ink::bold;
}

// A verdict's lines stand close together, and a listing stays at the margin, ready to copy.
std::string section_text(const Section& section) {
  const bool is_verdict = section.topic == Topic::pass || section.topic == Topic::failure;
  const std::size_t indent = section.title.empty() || is_verdict ? 0 : 2;
  auto parts = mapped(section.paragraphs, [&](const auto& one) { return wrapped(one, indent); });
  if (section.topic != Topic::plain && section.topic != Topic::notes && !parts.empty())
    parts = {text::joined(parts, "")};
  if (!section.table.rows.empty())
    parts.push_back(laid_out(with_marks_as_text(section.table), indent));
  if (!section.listing.empty()) parts.push_back(section.listing);
  const std::string title =
      section.title.empty() ? "" : inked(ink_of(section.topic), section.title) + "\n";
  return title + text::joined(parts, "\n");
}

}  // namespace

std::string wrapped(std::string_view text, std::size_t indent) {
  std::string result(indent, ' ');
  for (std::size_t column = indent; !text.empty();) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    const std::size_t width = text::display_width(word);
    const auto break_line = [&] {
      end_line(result);
      result.append(indent, ' ');
      column = indent;
    };
    if (column > indent && column + width >= line_width) break_line();
    result.append(word).append(" ");
    column += width + 1;
    if (text.substr(word.size()).starts_with('\n')) break_line();
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  end_line(result);
  return result;
}

std::string hanging(const std::string& term, std::string_view text, std::size_t indent) {
  const std::size_t width = text::display_width(term);
  if (text.empty()) return term + '\n';
  if (width >= indent) return term + '\n' + wrapped(text, indent);
  return term + wrapped(text, indent).substr(width);
}

std::vector<std::size_t> column_widths(const Table& table) {
  std::vector<std::size_t> widths(table.alignment.size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], text::display_width(row[column]));
    }
  }
  return widths;
}

std::string laid_out(const Table& table, std::size_t indent) {
  const std::vector<std::size_t> widths = column_widths(table);
  std::string result;
  for (const auto& row : table.rows) {
    result.append(indent, ' ');
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - text::display_width(row[column]), ' ');
      result += table.alignment[column] == 'r' ? padding + row[column] : row[column] + padding;
      result += "  ";
    }
    end_line(result);
  }
  return result;
}

std::string laid_out(const std::vector<Section>& sections) {
  return text::joined(mapped(sections, section_text), "\n");
}

}  // namespace cardgame::cli
