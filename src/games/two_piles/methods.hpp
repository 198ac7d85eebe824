// The methods for two piles. Cell (i, j) is the position with i left and j right cards gone.
#pragma once

#include <cstddef>
#include <vector>

#include "games/two_piles/rules.hpp"

namespace cardgame::two_piles {

struct Spot {
  std::size_t i;
  std::size_t j;

  friend bool operator==(Spot, Spot) = default;
};

// One value for each cell, those where a pile is empty included.
class Grid {
 public:
  static constexpr Score unset = -1;  // not 0, which is a real score

  explicit Grid(Piles piles)
      : width_(piles.right.size() + 1), cells_((piles.left.size() + 1) * width_, unset) {}

  Score& operator()(std::size_t i, std::size_t j) { return cells_[i * width_ + j]; }
  Score operator()(std::size_t i, std::size_t j) const { return cells_[i * width_ + j]; }

 private:
  std::size_t width_;
  std::vector<Score> cells_;
};

// exhaustive.cpp: the best score still to come from (i, j).
Score exhaustive_score(Piles piles, std::size_t i = 0, std::size_t j = 0);

// memo.cpp: the same, remembered.
class Memo {
 public:
  explicit Memo(Piles piles) : piles_(piles), known_(piles) {}
  Score to_come(std::size_t i, std::size_t j);

 private:
  Piles piles_;
  Grid known_;
};

// table.cpp: the best score so far at each cell, or Grid::unset where no game arrives.
Grid forward_table(Piles piles);
// The move that gave a reachable cell, other than the first, its score.
Move move_into(Piles piles, const Grid& so_far, std::size_t i, std::size_t j);
Score table_score(Piles piles);
std::vector<Move> table_moves(Piles piles);

// fast/automatic.cpp
Score automatic_score(Piles piles, const Options& options);
std::vector<Move> automatic_moves(Piles piles, const Options& options);

// library.cpp: the method that the options name.
Score best_score(Piles piles, const Options& options = {});
std::vector<Move> best_moves(Piles piles, const Options& options = {});

// A game being written down, and the cell that it has reached.
struct Path {
  std::vector<Move> moves;
  std::size_t i = 0;
  std::size_t j = 0;

  void add(Move move) {
    moves.push_back(move);
    if (move != Move::right) ++i;
    if (move != Move::left) ++j;
  }
};

// The best move at (i, j), given the best score still to come from any other cell.
// Scoring is never a mistake: docs/games.md has the proof.
template <class ToCome>
Move best_move(Piles piles, std::size_t i, std::size_t j, ToCome&& to_come) {
  if (piles.right[j] < piles.left[i]) return Move::right;
  return to_come(i + 1, j) >= to_come(i + 1, j + 1) ? Move::left : Move::both;
}

}  // namespace cardgame::two_piles
