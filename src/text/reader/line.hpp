// A look at the line ahead, to tell what stands around a deal from the deal itself.
#pragma once

#include <optional>
#include <vector>

#include "text/reader/reader.hpp"

namespace cardgame::text {

inline constexpr std::size_t longest_look_ahead = 200;  // tokens

struct Line {
  std::size_t tokens = 0;
  std::size_t separators = 0;
  std::size_t numbers = 0;  // but for a stated count and the problem's own number
  std::size_t other_words = 0;
  std::vector<std::size_t> fields;  // that it names
  std::optional<Token> count;       // N = 4
  bool names_result = false;
  bool result_comes_first = false;
  bool is_console = false;  // as in 기댓값 〉 7
  bool holds_data = false;  // a list starts on it, it has two numbers, or a field gets a value
  bool opens_call = false;
};

// It stops looking as soon as the line holds data.
Line line_ahead(Lexer& lexer, const Shape& shape);

struct StatedResult {
  std::int64_t value;
  std::size_t lines;
};

// `Output: 7`, or a heading such as `Sample output 1` above a number that stands alone.
std::optional<StatedResult> result_ahead(Lexer& lexer, const Shape& shape);

// table_heads.cpp: if the line ahead is a table's header. Throws if the rows under it could as well
// be the lists themselves.
std::optional<Header> header_ahead(Lexer& lexer, const Line& line, const Shape& shape);

// The same for `#  left  right`, which the lexer has passed over as a comment.
std::optional<Header> header_in_comment(Lexer& lexer, const Shape& shape);

}  // namespace cardgame::text
