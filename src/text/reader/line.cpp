#include "text/reader/line.hpp"

#include <algorithm>
#include <utility>

#include "text/reader/names.hpp"

namespace cardgame::text {
namespace {

bool is_console_mark(const Token& token) {
  return token.text == "\u3009" || token.text == "\u232A";
}

// 10835, and also 10835번 or 10835.
bool is_problem_number(const Token& token, const Shape& shape) {
  return token.is_numeric() &&
         std::count(shape.problem_numbers.begin(), shape.problem_numbers.end(), token.value) > 0;
}

}  // namespace

Line line_ahead(Lexer& lexer, const Shape& shape) {
  Line line;
  int open_calls = 0;
  bool has_words = false;
  for (Token before, last; !line.holds_data && !lexer.peek(line.tokens).ends_line();
       ++line.tokens) {
    const Token token = lexer.peek(line.tokens);
    const Token& next = lexer.peek(line.tokens + 1);
    has_words = has_words || token.is_word() ||
                (token.is_numeric() && static_cast<unsigned char>(token.text.back()) >= 0x80);
    if (const auto field = field_named(shape, token)) {
      if (line.fields.empty() || line.fields.back() != *field) line.fields.push_back(*field);
    } else if (names_result(token)) {
      line.names_result = true;
      line.result_comes_first = line.fields.empty();
    } else if (token.is_word() && !is_filler(token)) {
      ++line.other_words;
    }
    // The problem's number counts as a word, unless it stands among other numbers.
    const bool in_title = is_problem_number(token, shape) && !last.is_numeric() &&
                          !last.is(",;=") && !next.is_numeric() && !next.is(",;") &&
                          (has_words || lexer.peek(line.tokens + 1).is_word() ||
                           (!next.ends_line() && lexer.peek(line.tokens + 2).is_word()));
    const bool of_the_games_name =
        (last.is("+") && names_count(before)) || (names_count(last) && token.text.starts_with('+'));
    if (in_title) {
      ++line.other_words;
    } else if (token.is_number() && last.is("=:") && names_count(before)) {
      line.count = token;
    } else if (token.is_numeric() && !of_the_games_name) {
      ++line.numbers;
      line.holds_data = line.numbers > 1 || last.is("[{") ||
                        (last.is("=:") && !line.fields.empty()) || (line.tokens == 0);
    }
    line.separators += token.is(",;\"|-:") ? 1 : 0;
    line.is_console = line.is_console || is_console_mark(token);
    if (token.is("()")) open_calls += token.is("(") ? 1 : -1;
    if ((token.is("[{") && next.ends_line()) || line.tokens == longest_look_ahead)
      line.holds_data = true;
    before = std::exchange(last, token);
  }
  line.opens_call = open_calls > 0;
  return line;
}

std::optional<StatedResult> result_ahead(Lexer& lexer, const Shape& shape) {
  if (lexer.peek().is_numeric()) return std::nullopt;
  const Line line = line_ahead(lexer, shape);
  if (!line.names_result || line.holds_data) return std::nullopt;
  const std::size_t tokens = line.tokens - (lexer.peek(line.tokens - 1).is(";,") ? 1 : 0);
  const Token& last = lexer.peek(tokens - 1);
  if (last.is_number()) {
    const Token& before = lexer.peek(tokens - 2);
    if (tokens == 2 || before.is("=:>") || is_console_mark(before)) return {{last.value, 1}};
  }
  const Token& below = lexer.peek(line.tokens + 1);
  if (below.is_number() && lexer.peek(line.tokens + 2).ends_line()) return {{below.value, 2}};
  return std::nullopt;
}

}  // namespace cardgame::text
