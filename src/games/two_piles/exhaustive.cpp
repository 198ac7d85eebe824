// Try every sequence of moves. Up to 5.83^N steps: the rules, written as a function.
#include <algorithm>

#include "games/two_piles/methods.hpp"

namespace cardgame::two_piles {

Score exhaustive_score(Piles piles, std::size_t i, std::size_t j) {
  if (i == piles.left.size() || j == piles.right.size()) return 0;
  Score best = std::max(exhaustive_score(piles, i + 1, j), exhaustive_score(piles, i + 1, j + 1));
  if (piles.right[j] < piles.left[i]) {
    best = std::max(best, piles.right[j] + exhaustive_score(piles, i, j + 1));
  }
  return best;
}

}  // namespace cardgame::two_piles
