// The rules of n + 1: what a valid deal is, and a referee that shares nothing with the solvers.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "cardgame/n_plus_one.hpp"

namespace cardgame::n_plus_one {

// A view of a deal.
struct Deck {
  int coin;
  std::span<const int> cards;

  [[nodiscard]] int size() const { return static_cast<int>(cards.size()); }
  [[nodiscard]] int partner(int card) const { return size() + 1 - card; }
  [[nodiscard]] std::span<const int> first_hand() const { return cards.first(cards.size() / 3); }
  // The round in which the deck is empty.
  [[nodiscard]] int last_round() const { return size() / 3 + 1; }
  // The two cards of a round before the last.
  [[nodiscard]] std::span<const int> draw(int round) const {
    return cards.subspan(cards.size() / 3 + 2 * static_cast<std::size_t>(round - 1), 2);
  }
};

// Throws DealError.
void validate(Deck deck, std::size_t most_cards, int most_coins);

// A round is keep(), then pay(). Both throw IllegalMove.
class Referee {
 public:
  explicit Referee(Deck deck);

  void keep(const std::vector<int>& cards);
  void pay(std::array<int, 2> pair);

  [[nodiscard]] int round() const { return round_; }
  [[nodiscard]] int coins() const { return coins_; }
  [[nodiscard]] bool holds(int card) const;

 private:
  [[noreturn]] void refuse(const Error& reason) const;

  Deck deck_;
  int coins_;
  int round_ = 1;
  std::vector<bool> held_;
};

int replay(Deck deck, const std::vector<Move>& moves);

}  // namespace cardgame::n_plus_one
