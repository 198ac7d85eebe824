// Decide in hindsight. O(n) time and memory.
// Set every drawn card aside, and buy it only when it is paid: the deck's order is known, so a real
// player would have kept it when it was drawn. Each round, pay the cheapest pair seen so far.
#include <algorithm>
#include <array>

#include "games/n_plus_one/methods.hpp"

namespace cardgame::n_plus_one {
namespace {

// A pair's tally rises by `per_card` plus the price of each of its cards, so it is `whole` plus the
// pair's price once both have come. Counting by tally needs no branch on whether they have.
constexpr int per_card = 2;
constexpr int whole = 2 * per_card;

class Tallies {
 public:
  explicit Tallies(Deck deck) : deck_(deck), tallies_(deck.cards.size() / 2 + 1) {}

  int see(int card, int price) {
    return tallies_[std::min(card, deck_.partner(card))] += per_card + price;
  }

 private:
  Deck deck_;
  std::vector<std::uint8_t> tallies_;
};

}  // namespace

std::vector<std::uint8_t> greedy_prices(Deck deck, std::span<const int> hand, int round) {
  Tallies tallies(deck);
  std::array<int, whole + 3> pairs{};  // by tally
  for (const int card : hand) ++pairs[tallies.see(card, 0)];

  std::vector<std::uint8_t> prices;
  prices.reserve(deck.last_round() - round);
  for (int coins = deck.coin; round < deck.last_round(); ++round) {
    for (const int card : deck.draw(round)) ++pairs[tallies.see(card, 1)];
    int price = 0;
    while (price < 3 && pairs[whole + price] == 0) ++price;
    if (price == 3 || price > coins) break;
    --pairs[whole + price];
    coins -= price;
    prices.push_back(static_cast<std::uint8_t>(price));
  }
  return prices;
}

// Pairs of one price are paid in the order in which they became whole.
// Each round keeps just the drawn cards that the game goes on to pay.
std::vector<Move> greedy_moves(Deck deck) {
  Tallies tallies(deck);
  std::array<std::vector<int>, 3> pairs_at_price;
  for (std::size_t place = 0; place < deck.cards.size(); ++place) {
    const int card = deck.cards[place];
    const int tally = tallies.see(card, place < deck.first_hand().size() ? 0 : 1);
    if (tally >= whole) pairs_at_price[tally - whole].push_back(std::min(card, deck.partner(card)));
  }

  std::vector<Move> moves;
  std::vector<bool> is_paid(deck.cards.size() + 1);
  std::array<std::size_t, 3> paid_at_price{};
  for (const int price : greedy_prices(deck, deck.first_hand(), 1)) {
    const int card = pairs_at_price[price][paid_at_price[price]++];
    is_paid[card] = is_paid[deck.partner(card)] = true;
    moves.push_back({{}, {card, deck.partner(card)}});
  }
  for (int round = 1; round <= static_cast<int>(moves.size()); ++round) {
    for (const int card : deck.draw(round)) {
      if (is_paid[card]) moves[round - 1].keep.push_back(card);
    }
  }
  return moves;
}

}  // namespace cardgame::n_plus_one
