#include "cli/layout.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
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

std::string laid_out(const Table& table, std::size_t indent) {
  std::vector<std::size_t> widths(table.alignment.size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], text::display_width(row[column]));
    }
  }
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

}  // namespace cardgame::cli
