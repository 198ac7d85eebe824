// Two piles (Baekjoon 10835, Programmers 42896). Every function is safe to call from many threads.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "cardgame/error.hpp"

namespace cardgame::two_piles {

// Two piles of 1 to 1,000,000 cards each, top card first. Cards are 1 to 1,000,000,000.
class Deal {
 public:
  // Throws Error unless the piles are valid and of equal size.
  Deal(std::vector<int> left, std::vector<int> right);

  [[nodiscard]] const std::vector<int>& left() const noexcept { return left_; }
  [[nodiscard]] const std::vector<int>& right() const noexcept { return right_; }

 private:
  std::vector<int> left_;
  std::vector<int> right_;
};

// Which top card is discarded. `right` scores that card, and needs it to be below the left one.
enum class Move : std::uint8_t { left, both, right };

enum class Method {
  automatic,   // O(N) memory; near O(N) time on a shuffled deal, O(N²) at worst
  exhaustive,  // exponential time; N ≤ 12
  memo,        // O(N²) time and memory; N ≤ 5,000
  table,       // O(N²) time and memory; N ≤ 5,000
};

struct Options {
  Method method = Method::automatic;
  // The most threads to use on a large deal; 0 is one for each core.
  unsigned threads = 0;
  // Called now and then on the calling thread, during a long `automatic` solve, with the share of
  // the work that is done (0 to 1). To cancel the solve, throw from it.
  std::function<void(double)> progress{};
};

// The highest score. Throws Error if the deal is too large for the method.
[[nodiscard]] std::int64_t best_score(const Deal& deal, const Options& options = {});

// A game that reaches the highest score and runs until a pile is empty. It is the same for any
// number of threads and on any processor.
[[nodiscard]] std::vector<Move> best_moves(const Deal& deal, const Options& options = {});

// The score of these moves by the rules alone, in O(moves). They may stop early.
// Throws IllegalMove.
std::int64_t replay(const Deal& deal, const std::vector<Move>& moves);

}  // namespace cardgame::two_piles
