// Tells a table's header from a title, by the rows under it. Only for a deal that is all lists.
#include <set>

#include "text/reader/forms.hpp"
#include "text/reader/line.hpp"

namespace cardgame::text {
namespace {

using Rows = std::vector<std::vector<std::int64_t>>;

// The first few, for as long as they hold nothing but numbers.
Rows rows_ahead(Lexer& lexer, std::size_t from, std::size_t most) {
  Rows rows(1);
  for (std::size_t ahead = from; ahead < from + longest_look_ahead; ++ahead) {
    const Token& token = lexer.peek(ahead);
    if (token.is_number()) rows.back().push_back(token.value);
    if (token.ends_line() && !rows.back().empty()) rows.emplace_back();
    if (rows.size() > most || !(token.is_number() || token.is_newline() || token.is(",;|\"-:")))
      break;
  }
  rows.pop_back();
  return rows;
}

bool numbers_them(const Rows& rows, std::size_t column) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != 3 || rows[0][column] > 1 ||
        rows[row][column] != rows[0][column] + static_cast<std::int64_t>(row))
      return false;
  }
  return !rows.empty();
}

struct Heads {
  std::size_t cells = 0;           // if tabs, bars, or commas with no space part them
  std::set<std::size_t> others{};  // for each word that names no list, the lists named before it
  bool names_numbers = false;
};

Heads heads_of(Lexer& lexer, const Line& line, const Shape& shape) {
  Heads heads;
  std::set<std::size_t> named;
  std::set<std::size_t> other_cells;
  Token last;
  bool leads_cell = false;  // only fillers and quotes stand before it there
  for (std::size_t ahead = 0; ahead < line.tokens; last = lexer.peek(ahead++)) {
    const Token token = lexer.peek(ahead);
    if (token.is(":") || (token.is("(") && named.empty())) return {};  // a label, or a call
    const bool starts_cell = !token.is(",;|") && (ahead == 0 || token.gap == '\t' || last.is("|") ||
                                                  (last.is(",;") && token.gap == '\0'));
    heads.cells += starts_cell ? 1 : 0;
    heads.names_numbers = heads.names_numbers || names_row_number(token);
    leads_cell = starts_cell || (leads_cell && (is_filler(last) || last.is("\"")));
    if (const auto field = field_named(shape, token)) {
      named.insert(*field);
    } else if (token.is_word() && !is_filler(token)) {
      heads.others.insert(named.size());
      if (leads_cell) other_cells.insert(named.size());
    }
  }
  if (heads.cells > 1) heads.others = other_cells;
  return heads;
}

std::optional<Header> header_over(const Line& line, const Heads& heads, Lexer& lexer,
                                  std::size_t from) {
  const Rows first = rows_ahead(lexer, from, 1);
  const std::size_t width = first.empty() ? 0 : first[0].size();
  const bool names_both = line.fields.size() == 2;
  const std::size_t column =
      heads.others.size() == 1 ? std::min<std::size_t>(*heads.others.begin(), 2) : 0;
  const Header numbered{
      .fields = line.fields, .number_column = column, .has_number_head = !heads.others.empty()};
  if (width < 2 || line.names_result) return std::nullopt;
  if (!names_both) {
    if (width != heads.cells && !(heads.names_numbers && width == 3)) return std::nullopt;
    const Rows two = rows_ahead(lexer, from, 2);
    if (two.size() == 2 && (width == heads.cells || numbers_them(two, 0)))
      refuse(lexer.peek(from).line, "input.unknown-heads");
    return std::nullopt;
  }
  if (line.other_words == 0) return width == 3 ? std::optional(numbered) : std::nullopt;
  if (heads.cells == 3 && width <= 3) return numbered;
  if (heads.cells == 2 && width == 2) return Header{line.fields};
  // Words that only spaces part may be a sentence, so the rows must bear them out.
  const Rows rows = rows_ahead(lexer, from, 3);
  if (heads.others.size() != 1 || column == 1 || !numbers_them(rows, column)) return std::nullopt;
  if (rows.size() == 2 && !heads.names_numbers)
    refuse(lexer.peek(from).line, "input.rows-or-columns");
  return numbered;
}

}  // namespace

std::optional<Header> header_ahead(Lexer& lexer, const Line& line, const Shape& shape) {
  if (line.holds_data || line.numbers > 0 || line.count || line.separators == line.tokens)
    return std::nullopt;
  return header_over(line, heads_of(lexer, line, shape), lexer, line.tokens + 1);
}

std::optional<Header> header_in_comment(Lexer& lexer, const Shape& shape) {
  const std::string& comments = lexer.comments();
  const std::string head = "_" + comments.substr(comments.rfind('\n') + 1, longest_look_ahead);
  if (head.size() == 1) return std::nullopt;
  Line line;
  Heads heads;
  try {
    Lexer comment(source_of(head));
    line = line_ahead(comment, shape);
    heads = heads_of(comment, line, shape);
  } catch (const InputError&) {
    return std::nullopt;  // a comment may hold anything
  }
  if (line.numbers > 0 || line.fields.size() < 2 || !numbers_them(rows_ahead(lexer, 0, 2), 0))
    return std::nullopt;
  return header_over(line, heads, lexer, 0);
}

}  // namespace cardgame::text
