#include "text/reader/number_lines.hpp"

#include <algorithm>

#include "text/limits.hpp"

namespace cardgame::text {

NumberLines::NumberLines(Lexer& source, const Shape& shape, ReadMode read_mode)
    : mode(read_mode),
      first(source.peek()),
      lexer_(source),
      shape_(shape),
      head_(1 + shape.numbers()) {
  if (first.is_number() && lexer_.peek(1).ends_line() && shape_.numbers() == 0) check_count();
  if (first.is_number() && count() <= max_cards) numbers.values.reserve(counted_total());
  read_line();
}

void NumberLines::check_count() const {
  if (count() == 0 || count() > max_cards) {
    refuse(first.line, "input.count-range", first.text, max_cards);
  }
}

// Leaves the line break unread, so that a typist is not kept waiting.
void NumberLines::read_line() {
  for (Token token = lexer_.take();; token = lexer_.take()) {
    numbers.add(token);
    const std::size_t before = numbers.size();
    lexer_.take_numbers(numbers.values, false);
    if (numbers.size() > head_ + shape_.lists() * max_cards) {
      refuse(token.line, "input.too-many", max_cards);
    }
    if (numbers.size() > before) token.text = std::to_string(numbers.values.back());
    if (lexer_.peek().is(",;")) skip_separator(token);
    if (lexer_.peek().ends_line()) return;
  }
}

void NumberLines::skip_separator(const Token& number) {
  const Token separator = lexer_.take();
  const Token& next = lexer_.peek();
  const bool joined = separator.is(",") && !separator.spaced && !next.spaced;
  if (!thousands && joined && next.is_number() && next.text.size() == 3 &&
      number.text.size() <= 3) {
    thousands.emplace(next.line, error("input.thousands", number.text + "," + next.text));
  }
  if (next.is(",;")) skip_empty_cells(separator);
}

void NumberLines::skip_empty_cells(const Token& separator) {
  while (lexer_.peek().is(",;")) lexer_.take();
  if (!lexer_.peek().ends_line()) refuse_as_number(separator);
}

const Token& NumberLines::upcoming() {
  for (lexer_.skip_newline(); lexer_.peek().is(",;"); lexer_.skip_newline()) {
    skip_empty_cells(lexer_.take());
  }
  return lexer_.peek();
}

bool NumberLines::read_next_line() {
  if (upcoming().is_end()) return false;
  read_line();
  return true;
}

InputError NumberLines::wrong_total() const {
  const std::size_t cards = numbers.size() - std::min(head_, numbers.size());
  return {numbers.lines.back().line,
          error("input.card-total", cards, first.text, counted_total() - head_)};
}

Draft NumberLines::divide(std::size_t size) {
  // Only empty cells may follow a whole input.
  while (mode == ReadMode::whole && (lexer_.peek().is_newline() || lexer_.peek().is(",;"))) {
    lexer_.take();
  }
  Draft draft{std::vector<Numbers>(shape_.fields.size())};
  for (std::size_t field = shape_.fields.size(); field-- > 0;) {
    const std::size_t length = shape_.fields[field].is_list ? size : 1;
    draft.fields[field] = numbers.split_off(numbers.size() - length);
  }
  return draft;
}

}  // namespace cardgame::text
