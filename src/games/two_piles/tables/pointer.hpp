// What is wrong with a table, in words.
#pragma once

#include "games/tutor.hpp"
#include "games/two_piles/tables/fault.hpp"

namespace cardgame::two_piles::tables {

Pointer point_at(const Comparison& table, const trace::Trace& trace, const Fault& fault);

// For a table that is right, and holds the answer at `spot`.
Pointer point_at_reading(const Comparison& table, const trace::Trace& trace, Spot spot,
                         Score answer);

}  // namespace cardgame::two_piles::tables
