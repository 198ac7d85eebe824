// The tables of a trace, each with its history. A function of two numbers is one too: whatever memo
// it keeps, its results are the cells.
#pragma once

#include <array>
#include <map>
#include <set>

#include "text/strings.hpp"
#include "trace/trace.hpp"

namespace cardgame::trace {

using Index = std::array<int, 2>;

struct Access {
  std::size_t step;
  Index at;
};

struct Write {
  std::size_t step;
  std::string text;
  bool is_fill = false;  // it was set along with many others, and not worked out
  // The steps of its call since that call last wrote to the table, and the cells that they used.
  std::vector<std::size_t> work{};
  std::vector<Access> sources{};

  [[nodiscard]] std::optional<std::int64_t> number() const { return text::number_in(text); }
};

// One time round a loop, or one call, in which cells are worked out from others.
struct Pass {
  std::set<Index> written{};
  std::set<Index> only_read{};
  std::set<std::int64_t> items{};  // the numbers that it read from lists
};

struct Sheet {
  std::string name{};
  bool is_function = false;
  std::map<Index, std::vector<Write>> writes{};
  std::vector<Access> reads{};
  std::vector<Pass> passes{};

  // The last before that step. Null if there is none.
  [[nodiscard]] const Write* write_before(Index at, std::size_t step = SIZE_MAX) const;
  [[nodiscard]] std::string name_of(Index at) const;  // dp[1][2] or f(1, 2)
};

std::vector<Sheet> sheets_of(const Trace& trace);

// Those of its arguments that are whole numbers, in order.
std::vector<std::int64_t> numbers_given(const Trace& trace, const Call& call);

}  // namespace cardgame::trace
