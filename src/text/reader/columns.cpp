// A list in each column under a header, as a spreadsheet or a Markdown table gives them.
#include "text/reader/forms.hpp"
#include "text/reader/line.hpp"

namespace cardgame::text {

Draft read_columns(Lexer& lexer, const Shape& shape, const std::vector<std::size_t>& header) {
  Draft draft{std::vector<Numbers>(shape.fields.size())};
  Grouping grouping;
  while (!lexer.peek().is_end() && !result_ahead(lexer, shape)) {
    const std::size_t line = lexer.peek().line;
    std::size_t cells = 0;
    for (Token token = lexer.take(); !token.ends_line(); token = lexer.take()) {
      grouping.see(token);
      const bool table_rule = cells == 0 && token.is("-:") && !lexer.peek().is_numeric();
      if (token.is(",;|\"") || table_rule) continue;
      if (!token.is_number()) refuse_as_number(token);
      if (cells < header.size()) draft.fields[header[cells]].add(token);
      ++cells;
    }
    grouping.see({});
    if (cells != 0 && cells != header.size())
      refuse(line, "input.row-length", cells, header.size());
    check_card_limit(draft.fields[0].size(), line);
  }
  grouping.refuse_if_in_doubt();
  draft.fits_batch = false;
  return draft;
}

}  // namespace cardgame::text
