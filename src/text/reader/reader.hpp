// Reads deals in every form that docs/input.md lists. Nothing is guessed or dropped in silence.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "text/deal.hpp"
#include "text/lexer.hpp"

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
  std::optional<Error> warning;
};

// The order of a table's columns.
struct Header {
  std::vector<std::size_t> fields;
  bool result_comes_first = false;
};

class Reader {
 public:
  using Validator = std::function<void(const Deal&)>;  // throws DealError

  Reader(ByteSource source, const Shape& shape, Validator validate, ReadMode mode)
      : lexer_(std::move(source)), shape_(shape), validate_(std::move(validate)), mode_(mode) {}

  // Throws InputError.
  Reading read();
  bool has_more();

 private:
  void skip_titles();

  Lexer lexer_;
  const Shape& shape_;
  Validator validate_;
  ReadMode mode_;
  Header header_;
};

}  // namespace cardgame::text
