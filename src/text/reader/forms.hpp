// What the readers of the single forms share.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "text/messages.hpp"
#include "text/reader/names.hpp"
#include "text/reader/reader.hpp"

namespace cardgame::text {

// Numbers, and the line that each came from.
struct Numbers {
  struct LineStart {
    std::uint32_t index;
    std::uint32_t line;
  };

  std::vector<int> values;
  std::vector<LineStart> lines;

  // Throws unless the token is a number within the limit.
  void add(const Token& token);
  // Moves the numbers from `index` on into a list of their own.
  Numbers split_off(std::size_t index);

  [[nodiscard]] std::size_t size() const { return values.size(); }
  [[nodiscard]] std::size_t line_of(std::size_t index) const;
  [[nodiscard]] std::size_t count_on(std::size_t nth_line) const;
};

// A deal that is read but not yet validated.
struct Draft {
  std::vector<Numbers> fields;
  std::optional<Token> count{};  // a size that the input claims
  std::optional<std::int64_t> expected{};
  std::optional<Message> warning{};
  std::optional<InputError> likelier_fault{};  // reported in place of any that validation finds
  bool is_by_order = false;                    // no name told its lists apart
  bool fits_batch = true;                      // its end can be told without the end of the input

  [[nodiscard]] bool has(std::size_t field) const { return !fields[field].lines.empty(); }
  void place(const Shape& shape, std::size_t field, Numbers numbers);  // throws if it has one
  void require_all(const Shape& shape, std::size_t line) const;
};

Draft read_columns(Lexer& lexer, const Shape& shape, const Header& header);
Draft read_json(Lexer& lexer, const Shape& shape);
Draft read_lists(Lexer& lexer, const Shape& shape, ReadMode mode, const Header& header);

// The rest of a list whose `opener` was taken, through its closing bracket.
// If a bracket opens inside it instead, that one is left unread and `closed` is false.
struct List {
  Numbers numbers;
  bool closed;
};
List read_list(Lexer& lexer, const Token& opener);

std::string closer_of(const Token& opener);

// Watches for two numbers that could be one, as in 1,500 or 1 500. Where a count is given, that
// decides. Elsewhere they are in doubt if other numbers are parted in another way.
class Grouping {
 public:
  void see(const Token& token);  // each one of a row, in turn
  void refuse_if_in_doubt(bool commas_alone_too = false) const;
  [[nodiscard]] bool has_only_spaces() const { return usual_gap_ == " " && !is_mixed_; }

 private:
  std::string last_number_;
  std::string gap_;  // what has come since
  std::string usual_gap_;
  bool is_mixed_ = false;
  bool has_cells_ = false;  // a tab or a semicolon follows a row's name
  std::optional<InputError> comma_;
  std::optional<InputError> space_;
};

template <class... Values>
[[noreturn]] void refuse(std::size_t line, const char* id, const Values&... values) {
  throw InputError(line, error(id, values...));
}

[[noreturn]] void refuse_as_number(const Token& token);
[[noreturn]] void refuse_as_extra(const Token& token);
void check_card_limit(std::size_t cards, std::size_t line);

}  // namespace cardgame::text
