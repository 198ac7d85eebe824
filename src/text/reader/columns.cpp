// A list in each column under a header, as a spreadsheet or a Markdown table gives them.
#include "text/reader/forms.hpp"
#include "text/reader/line.hpp"

namespace cardgame::text {

namespace {

// Without the bars and quotes around them. Empty for Markdown's rule below the header.
std::vector<Token> read_cells(Lexer& lexer, Grouping& grouping) {
  std::vector<Token> cells;
  for (Token token = lexer.take(); !token.ends_line(); token = lexer.take()) {
    grouping.see(token);
    const bool table_rule = cells.empty() && token.is("-:") && !lexer.peek().is_numeric();
    if (token.is(",;|\"") || table_rule) continue;
    if (!token.is_number()) refuse_as_number(token);
    check_card_limit(cells.size(), token.line);
    cells.push_back(std::move(token));
  }
  grouping.see({});
  return cells;
}

}  // namespace

Draft read_columns(Lexer& lexer, const Shape& shape, const Header& header) {
  Draft draft{std::vector<Numbers>(shape.fields.size())};
  Grouping grouping;
  std::optional<std::int64_t> row_number;
  while (!lexer.peek().is_end() && !result_ahead(lexer, shape)) {
    std::vector<Token> cells = read_cells(lexer, grouping);
    if (cells.empty()) continue;
    const std::size_t line = cells[0].line;
    const bool is_numbered = header.number_column.has_value();
    const std::size_t width = header.fields.size() + (is_numbered ? 1 : 0);
    if (cells.size() != width) refuse(line, "input.row-length", cells.size(), width);
    if (is_numbered) {
      const auto cell = cells.begin() + static_cast<std::ptrdiff_t>(*header.number_column);
      row_number = row_number ? *row_number + 1 : std::min<std::int64_t>(cell->value, 1);
      if (cell->value != row_number) refuse(line, "input.row-number", cell->text, *row_number);
      cells.erase(cell);
    }
    for (std::size_t at = 0; at < cells.size(); ++at)
      draft.fields[header.fields[at]].add(cells[at]);
    check_card_limit(draft.fields[0].size(), line);
  }
  // Under two heads, 1,500,7 may be two cards.
  grouping.refuse_if_in_doubt(row_number && !header.has_number_head);
  draft.fits_batch = false;
  return draft;
}

}  // namespace cardgame::text
