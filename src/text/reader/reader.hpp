// Reads deals in every form that docs/input.md lists. Nothing is guessed or dropped in silence.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "text/deal.hpp"
#include "text/lexer.hpp"
#include "text/messages.hpp"

namespace cardgame::text {

enum class ReadMode {
  whole,  // the input is one deal
  typed,  // one deal, from a person: stop as soon as it is complete
  batch,  // many deals
};

struct Reading {
  Deal deal;
  std::size_t line = 1;                  // where it starts
  std::optional<std::int64_t> expected;  // the result that a table row gives beside the deal
  std::optional<Message> warning;
};

// What the lines above a deal say of it.
struct Header {
  std::vector<std::size_t> fields;  // the order of a table's columns
  bool result_comes_first = false;
  std::optional<std::size_t> number_column{};  // one that numbers the rows
  bool has_number_head = false;
  std::optional<std::size_t> mentioned{};  // the one field that a title names, perhaps by chance
};

class Reader {
 public:
  using Validator = std::function<void(const Deal&)>;  // throws DealError

  Reader(ByteSource source, const Shape& shape, Validator validate, ReadMode mode)
      : lexer_(std::move(source)), shape_(shape), validate_(std::move(validate)), mode_(mode) {}

  // Throws InputError.
  Reading read();
  // In a batch, after read(): the result that the lines after the deal give. It waits for them.
  std::optional<std::int64_t> read_result();
  bool has_more();

 private:
  std::optional<Token> skip_titles();
  Reading read_comments(std::size_t last_line);
  Draft read_form();
  void read_to_end(Draft& draft, bool is_code);
  void skip_console();
  [[noreturn]] void refuse_rest(bool fits_batch);

  Lexer lexer_;
  std::optional<std::string> comments_;  // once they are read in place of the input
  const Shape& shape_;
  Validator validate_;
  ReadMode mode_;
  Header header_;
  std::string first_word_;  // of the deal: in a console, the next test starts with it
};

}  // namespace cardgame::text
