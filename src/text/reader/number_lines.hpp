// Lines of bare numbers, from which each game reads its plain form.
#pragma once

#include "text/reader/forms.hpp"

namespace cardgame::text {

class NumberLines {
 public:
  // Reads the first line.
  NumberLines(Lexer& source, const Shape& shape, ReadMode read_mode);

  // Skips lines of empty cells. False at the end of the input, or at its stated result.
  bool read_next_line();
  // The token after the lines read so far. It waits for input.
  const Token& upcoming();

  // The first number, taken as the count of cards.
  [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(first.value); }
  void check_count() const;
  // How many numbers that count calls for, itself included.
  [[nodiscard]] std::size_t counted_total() const { return head_ + shape_.lists() * count(); }
  [[nodiscard]] InputError wrong_total() const;

  // Cuts the fields off the end of the numbers, which leaves any count behind.
  Draft divide(std::size_t size);

  const ReadMode mode;
  const Token first;
  Numbers numbers;
  Grouping grouping;

 private:
  void read_line();
  void skip_separators(bool after_number);

  Lexer& lexer_;
  const Shape& shape_;
  std::size_t head_;  // the count and the single numbers
};

}  // namespace cardgame::text
