// Learns what a solution's table means: from how its values follow from each other, or, where the
// scoring itself is broken, from which cells and cards it looks at. Likeness to the right table
// would mislead: one early slip changes most cells, and a right table may differ harmlessly.
#pragma once

#include "games/two_piles/tables/reading.hpp"

namespace cardgame::two_piles::tables {

struct Study {
  Piles piles;
  const Sheet& sheet;
};

struct Learnt {
  Meaning meaning;
  bool is_clear;  // enough to blame a cell, and not only to show the right table
};

// The same table on several deals. Nothing unless one meaning fits best.
std::optional<Learnt> learn(std::span<const Study> studies);

}  // namespace cardgame::two_piles::tables
