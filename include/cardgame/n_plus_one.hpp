// n + 1 (Programmers 258707). Every function is safe to call from many threads.
#pragma once

#include <array>
#include <vector>

#include "cardgame/error.hpp"

namespace cardgame::n_plus_one {

// 0 to 1,000,000,000 coins, and a deck that holds each of 1 to n once, top card first.
// n is a multiple of 6, below 1,000,000.
class Deal {
 public:
  // Throws Error unless the deal is valid.
  Deal(int coin, std::vector<int> cards);

  [[nodiscard]] int coin() const noexcept { return coin_; }
  [[nodiscard]] const std::vector<int>& cards() const noexcept { return cards_; }

 private:
  int coin_;
  std::vector<int> cards_;
};

// One round that was paid.
struct Move {
  std::vector<int> keep;     // the cards drawn in this round that are bought
  std::array<int, 2> pay{};  // two held cards that sum to n + 1

  friend bool operator==(const Move&, const Move&) = default;
};

enum class Method {
  greedy,      // O(n) time and memory
  exhaustive,  // O(4^(n/3)) time; n ≤ 36
};

struct Options {
  Method method = Method::greedy;
};

// The highest round that can be reached. Throws Error if the deal is too large for the method.
[[nodiscard]] int best_round(const Deal& deal, const Options& options = {});

// A game that reaches the highest round: one move for each round before it.
[[nodiscard]] std::vector<Move> best_moves(const Deal& deal, const Options& options = {});

// The round that these moves reach by the rules alone, in O(n). They may stop early.
// Throws IllegalMove.
int replay(const Deal& deal, const std::vector<Move>& moves);

}  // namespace cardgame::n_plus_one
