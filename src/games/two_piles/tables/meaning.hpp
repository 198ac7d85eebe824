// Learns what a solution's table means, from how its cells follow from each other. Likeness to the
// right table would mislead: one early slip changes most cells, and a right table may differ
// harmlessly.
#pragma once

#include "games/two_piles/tables/reading.hpp"

namespace cardgame::two_piles::tables {

struct Study {
  Piles piles;
  const Sheet& sheet;
};

struct Fit {
  Meaning meaning{};
  int writes = 0;     // of positive values
  int explained = 0;  // by a move from the table's own neighbouring cell
  int scoring = 0;    // by a scoring move, which alone tells one layout from the next
};

// The same table on several deals. Nothing unless one meaning clearly fits best.
std::optional<Fit> learn(std::span<const Study> studies);

}  // namespace cardgame::two_piles::tables
