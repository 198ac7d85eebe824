// Depth-first search that remembers each cell. O(N²) time and memory, and up to 2N calls deep.
// The score still to come depends only on the cell, not on the moves that led to it.
#include <algorithm>

#include "games/two_piles/methods.hpp"

namespace cardgame::two_piles {

Score Memo::to_come(std::size_t i, std::size_t j) {
  if (i == piles_.left.size() || j == piles_.right.size()) return 0;
  if (known_(i, j) != Grid::unset) return known_(i, j);

  Score best = std::max(to_come(i + 1, j), to_come(i + 1, j + 1));
  if (piles_.right[j] < piles_.left[i]) best = std::max(best, piles_.right[j] + to_come(i, j + 1));
  return known_(i, j) = best;
}

}  // namespace cardgame::two_piles
