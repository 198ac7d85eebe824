// Decide in hindsight. O(n) time and memory.
// Set every drawn card aside, and buy it only when it is paid: the deck's order is known, so a real
// player would have kept it when it was drawn. Each round, pay the cheapest pair seen so far.
#include <algorithm>
#include <array>
#include <cstdint>

#include "games/n_plus_one/methods.hpp"

namespace cardgame::n_plus_one {

std::vector<Payment> greedy_payments(Deck deck, std::span<const int> hand, int round) {
  // A pair goes by its lower card.
  constexpr std::int8_t unseen = -1;
  std::vector<std::int8_t> price_of_first(deck.cards.size() / 2 + 1, unseen);
  std::array<std::vector<int>, 3> ready_at_price;
  const auto see = [&](int card, std::int8_t price) {
    const int pair = std::min(card, deck.partner(card));
    if (price_of_first[pair] == unseen) {
      price_of_first[pair] = price;
    } else {
      ready_at_price[price_of_first[pair] + price].push_back(pair);
    }
  };

  for (const int card : hand) see(card, 0);
  std::vector<Payment> payments;
  payments.reserve(deck.last_round() - round);
  std::array<std::size_t, 3> paid_at_price{};
  for (int coins = deck.coin; round < deck.last_round(); ++round) {
    for (const int card : deck.draw(round)) see(card, 1);
    int price = 0;
    while (price < 3 && paid_at_price[price] == ready_at_price[price].size()) ++price;
    if (price == 3 || price > coins) break;
    coins -= price;
    payments.push_back({ready_at_price[price][paid_at_price[price]++], price});
  }
  return payments;
}

// Each round keeps just the drawn cards that the game goes on to pay.
std::vector<Move> greedy_moves(Deck deck) {
  const std::vector<Payment> payments = greedy_payments(deck, deck.first_hand(), 1);
  std::vector<bool> is_paid(deck.cards.size() + 1);
  for (const auto& [card, price] : payments) is_paid[card] = is_paid[deck.partner(card)] = true;

  std::vector<Move> moves;
  moves.reserve(payments.size());
  for (const Payment& payment : payments) {
    Move move{{}, {payment.card, deck.partner(payment.card)}};
    for (const int card : deck.draw(static_cast<int>(moves.size()) + 1)) {
      if (is_paid[card]) move.keep.push_back(card);
    }
    moves.push_back(std::move(move));
  }
  return moves;
}

}  // namespace cardgame::n_plus_one
