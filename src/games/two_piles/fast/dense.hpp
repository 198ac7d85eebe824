// The dense engine: every cell of the table, in O(N²) time and O(N) memory.
// Neither pile may be empty.
#pragma once

#include <vector>

#include "games/two_piles/fast/kernel.hpp"
#include "games/two_piles/rules.hpp"

namespace cardgame::two_piles {

Score dense_score(Piles piles, const Kernels& kernels, const Options& options);

// The moves follow from the table's values alone, so every kernel gives the same ones.
std::vector<Move> dense_moves(Piles piles, const Kernels& kernels, const Options& options);

}  // namespace cardgame::two_piles
