// An input as lines of words, and guesses at what its numbers count. Nothing here knows a format:
// a validator says whether a guess was right.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardgame::folder {

using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

Rows rows_of(std::string_view text);
std::string text_of(const Rows& rows);
std::size_t words_in(std::string_view text);

// Nothing unless it is written as a program would print it.
std::optional<std::int64_t> integer_in(std::string_view word);

struct Place {
  std::size_t row;
  std::size_t column;
};
Rows with_word(Rows rows, Place place, std::string word);

// Lines that have equally many words.
struct Block {
  std::size_t first;
  std::size_t end;
};
std::vector<Block> blocks_of(const Rows& rows, std::size_t from, std::size_t most);

// Where the items of a count lie: they are lines, or the words or the letters of each line.
struct Axis {
  enum class Kind { lines, words, letters };
  Kind kind;
  Block rows;
  std::size_t first_word = 0;
  std::size_t width = 1;    // of an item
  std::size_t missing = 0;  // 1 for the edges of a tree
};
using Axes = std::vector<Axis>;
using Items = std::vector<std::size_t>;

// The positive numbers that stand where a count might.
std::vector<Place> possible_counts(const Rows& rows);
// The likeliest first. A square has two axes, and so have two lists of one length.
std::vector<Axes> guesses_at(const Rows& rows, Place count);
// With those items along each axis, in that order, and the count to match.
Rows with_items(const Rows& rows, Place count, const Axes& axes, const Items& items);
Items first_items(std::size_t count);

// Nothing if the input is legal, and otherwise what the validator said.
using Validate = std::function<std::optional<std::string>(const std::string& input)>;

// Ends a search, which keeps what it has found.
struct SearchIsOver {};

// A search pays in runs and bytes, and not in time, so that it ends alike on any machine.
struct Budget {
  std::size_t runs;
  std::size_t bytes;

  void pay_for(std::string_view input) {
    if (runs == 0 || bytes < input.size()) throw SearchIsOver();
    --runs;
    bytes -= input.size();
  }
};

}  // namespace cardgame::folder
