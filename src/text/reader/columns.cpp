// A list in each column under a header, as a spreadsheet or a Markdown table gives them.
#include "text/reader/forms.hpp"

namespace cardgame::text {

Draft read_columns(Lexer& lexer, const Shape& shape, const std::vector<std::size_t>& header) {
  Draft draft{std::vector<Numbers>(shape.fields.size())};
  while (!lexer.peek().is_end()) {
    const std::size_t line = lexer.peek().line;
    std::size_t cells = 0;
    for (Token token = lexer.take(); !token.ends_line(); token = lexer.take()) {
      const bool table_rule = cells == 0 && token.is("-:") && !lexer.peek().is_numeric();
      if (token.is(",;|\"") || table_rule) continue;
      if (!token.is_number()) refuse_as_number(token);
      if (cells < header.size()) draft.fields[header[cells]].add(token);
      ++cells;
    }
    if (cells != 0 && cells != header.size())
      refuse(line, "input.row-length", cells, header.size());
    check_card_limit(draft.fields[0].size(), line);
  }
  return draft;
}

}  // namespace cardgame::text
