// Fill a table forward with the best score so far. O(N²) time and memory.
// Only a cell that some game reaches may pass a score on.
#include <algorithm>

#include "games/two_piles/methods.hpp"

namespace cardgame::two_piles {
namespace {

// A game ends on the last row or on the last column.
Spot best_ending(Piles piles, const Grid& so_far) {
  const std::size_t rows = piles.left.size();
  const std::size_t columns = piles.right.size();
  Spot best{rows, 0};
  for (std::size_t j = 0; j <= columns; ++j) {
    if (so_far(rows, j) > so_far(best.i, best.j)) best = {rows, j};
  }
  for (std::size_t i = 0; i <= rows; ++i) {
    if (so_far(i, columns) > so_far(best.i, best.j)) best = {i, columns};
  }
  return best;
}

}  // namespace

Grid forward_table(Piles piles) {
  Grid so_far(piles);
  so_far(0, 0) = 0;
  const auto offer = [](Score& cell, Score score) { cell = std::max(cell, score); };
  for (std::size_t i = 0; i < piles.left.size(); ++i) {
    for (std::size_t j = 0; j < piles.right.size(); ++j) {
      const Score score = so_far(i, j);
      if (score == Grid::unset) continue;
      offer(so_far(i + 1, j), score);
      offer(so_far(i + 1, j + 1), score);
      if (piles.right[j] < piles.left[i]) offer(so_far(i, j + 1), score + piles.right[j]);
    }
  }
  return so_far;
}

Score table_score(Piles piles) {
  const Grid so_far = forward_table(piles);
  const auto [i, j] = best_ending(piles, so_far);
  return so_far(i, j);
}

Move move_into(Piles piles, const Grid& so_far, std::size_t i, std::size_t j) {
  if (i > 0 && j < piles.right.size() && so_far(i - 1, j) == so_far(i, j)) return Move::left;
  if (i > 0 && j > 0 && so_far(i - 1, j - 1) == so_far(i, j)) return Move::both;
  return Move::right;
}

// Walks back from the best ending.
std::vector<Move> table_moves(Piles piles) {
  const Grid so_far = forward_table(piles);
  std::vector<Move> moves;
  for (auto [i, j] = best_ending(piles, so_far); i > 0 || j > 0;) {
    const Move move = move_into(piles, so_far, i, j);
    moves.push_back(move);
    if (move != Move::right) --i;
    if (move != Move::left) --j;
  }
  std::reverse(moves.begin(), moves.end());
  return moves;
}

}  // namespace cardgame::two_piles
