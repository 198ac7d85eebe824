// The rules of two piles: what a valid deal is, and a referee that shares nothing with the solvers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cardgame/two_piles.hpp"

namespace cardgame::two_piles {

using Score = std::int64_t;

// A view of a deal, or of what is left of one: in the middle of a game the sizes differ.
struct Piles {
  std::span<const int> left;
  std::span<const int> right;
};

// Throws DealError.
void validate(Piles piles, std::size_t most_cards, int highest_card);

class Referee {
 public:
  explicit Referee(Piles piles) : rest_(piles) {}

  // Throws IllegalMove, and then nothing has changed.
  void play(Move move);

  [[nodiscard]] bool over() const { return rest_.left.empty() || rest_.right.empty(); }
  [[nodiscard]] bool can_score() const { return !over() && rest_.right[0] < rest_.left[0]; }
  [[nodiscard]] Piles rest() const { return rest_; }
  [[nodiscard]] Score score() const { return score_; }

 private:
  Piles rest_;
  Score score_ = 0;
  std::size_t moves_played_ = 0;
};

Score replay(Piles piles, const std::vector<Move>& moves);

}  // namespace cardgame::two_piles
