// What a coach can show beside a trace.
#pragma once

#include <optional>

#include "text/messages.hpp"
#include "text/sections.hpp"

namespace cardgame {

// The first wrong cell that matters, or the right cell that is not read.
struct Pointer {
  enum class Kind { too_high, too_low, misread };

  Kind kind;
  std::string cell;  // as the solution would write it
  std::array<int, 2> index;
  std::string holds;
  std::optional<std::int64_t> should_hold;  // nothing where no game arrives
  std::size_t step = 0;                     // where to look
  std::optional<std::size_t> line{};        // only if it is to blame
  std::vector<Message> finding{};
  std::vector<Message> reasons{};   // a heading, and a line for each move
  std::optional<Message> advice{};  // where one cure fits every such table
};

// A solution's table, once its meaning is known.
struct TableReview {
  std::string name;
  bool is_function;
  bool is_forward;
  Message meaning;
  // Laid out alike.
  Table own;
  Table right;
  std::optional<Pointer> pointer;
  std::optional<Message> other_cards{};  // in its place, if the table is made from other cards
};

// How to solve a problem.
struct WorkedMethod {
  Section steps;
  Section working;  // on one deal, with its best game
};

// A right solution's variables, a round at a time, to set beside a trace.
struct Companion {
  Table rounds;
  std::vector<std::size_t> rows;  // for each step, the row that it has come to
};

}  // namespace cardgame
