// A deal of any game: the values of its fields. The shape drives the reader and the writers, so
// neither knows a game by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cardgame {

namespace text {
struct Draft;
class NumberLines;
}  // namespace text

struct Deal {
  std::vector<std::vector<int>> fields;  // a single number is a list of one

  [[nodiscard]] std::size_t size() const { return fields.back().size(); }
  friend bool operator==(const Deal&, const Deal&) = default;
};

struct Field {
  std::string_view name;
  bool is_list;
  std::vector<std::string_view> aliases;  // lower case
};

// Single numbers come before lists, and all lists have one size: a multiple of `size_step`.
struct Shape {
  std::vector<Field> fields;
  std::size_t size_step;
  std::vector<std::int64_t> problem_numbers;  // which a title may hold
  // The plain form: bare numbers, as a program solution reads them.
  text::Draft (*read_plain)(text::NumberLines&);

  [[nodiscard]] std::size_t numbers() const;
  [[nodiscard]] std::size_t lists() const { return fields.size() - numbers(); }
};

// Fewer cards first, then a lower sum, then in dictionary order.
bool is_smaller(const Deal& first, const Deal& second);

std::string join(std::span<const int> numbers, std::string_view separator);
std::string first_few(std::span<const int> numbers);  // 3 2 5 ...

// The count and any single numbers on a line, and then a line for each list.
std::string plain_form(const Shape& shape, const Deal& deal);
std::string argument_form(const Shape& shape, const Deal& deal);  // [3, 2, 5], [2, 4, 1]

}  // namespace cardgame
