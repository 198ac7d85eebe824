// The table of examples in a statement: a row of names, and then a row for each example, with its
// result last.
#pragma once

#include "problem/values.hpp"

namespace cardgame::folder {

inline constexpr const char* examples_file = "examples.txt";

struct Example {
  Json arguments;  // an array
  Json result;
};

struct Examples {
  Signature signature;
  std::vector<Example> rows;  // at least one
};

// As a browser copies it, or as Markdown. Throws ProblemError, with the `file`, the row and the
// cause.
Examples read_examples(std::string_view table, const std::string& file);

}  // namespace cardgame::folder
