#include "text/reader/number_lines.hpp"

#include <algorithm>
#include <utility>

#include "text/limits.hpp"
#include "text/reader/line.hpp"

namespace cardgame::text {

NumberLines::NumberLines(Lexer& source, const Shape& shape, ReadMode read_mode)
    : mode(read_mode),
      first(source.peek(source.peek().is("\"") ? 1 : 0)),
      lexer_(source),
      shape_(shape),
      head_(1 + shape.numbers()) {
  if (first.is_number() && lexer_.peek(1).ends_line() && shape_.numbers() == 0) check_count();
  if (first.is_number() && count() <= max_cards) numbers.values.reserve(counted_total());
  skip_separators(false);
  read_line();
}

void NumberLines::check_count() const {
  if (count() == 0 || count() > max_cards) {
    refuse(first.line, "input.count-range", first.text, max_cards);
  }
}

// Leaves the line break unread, so that a typist is not kept waiting.
void NumberLines::read_line() {
  do {
    Token token = lexer_.take();
    numbers.add(token);
    grouping.see(token);
    const std::size_t before = numbers.size();
    if (before > 4 && grouping.has_only_spaces()) lexer_.take_numbers(numbers.values, false);
    if (numbers.size() > before)
      grouping.see({.kind = Token::Kind::number,
                    .text = std::to_string(numbers.values.back()),
                    .line = token.line,
                    .gap = ' '});
    if (numbers.size() > head_ + shape_.lists() * max_cards)
      refuse(token.line, "input.too-many", max_cards);
    skip_separators(true);
  } while (!lexer_.peek().ends_line());
  grouping.see(lexer_.peek());
}

// An empty cell may stand only at the end of its line.
void NumberLines::skip_separators(bool after_number) {
  std::optional<Token> before_empty_cell;
  while (lexer_.peek().is(",;\"")) {
    const Token token = lexer_.take();
    grouping.see(token);
    if (!token.is("\"") && !std::exchange(after_number, false)) before_empty_cell = token;
  }
  if (before_empty_cell && !lexer_.peek().ends_line()) refuse_as_number(*before_empty_cell);
}

const Token& NumberLines::upcoming() {
  do {
    lexer_.skip_newline();
    skip_separators(false);
  } while (lexer_.peek().is_newline());
  return lexer_.peek();
}

bool NumberLines::read_next_line() {
  if (upcoming().is_end() || result_ahead(lexer_, shape_)) return false;
  read_line();
  return true;
}

InputError NumberLines::wrong_total() const {
  const std::size_t cards = numbers.size() - std::min(head_, numbers.size());
  return {numbers.lines.back().line,
          error("input.card-total", cards, first.text, counted_total() - head_)};
}

Draft NumberLines::divide(std::size_t size) {
  Draft draft{std::vector<Numbers>(shape_.fields.size())};
  for (std::size_t field = shape_.fields.size(); field-- > 0;) {
    const std::size_t length = shape_.fields[field].is_list ? size : 1;
    draft.fields[field] = numbers.split_off(numbers.size() - length);
  }
  return draft;
}

}  // namespace cardgame::text
