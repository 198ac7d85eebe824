#include <algorithm>
#include <numeric>

#include "games/n_plus_one/methods.hpp"
#include "games/n_plus_one/parts.hpp"
#include "games/ways.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

// The best game, and what it would pay next with coins enough.
struct Course {
  explicit Course(const Deal& deal) : deck(deck_of(deal)) {}

  [[nodiscard]] int paid() const { return static_cast<int>(prices.size()); }
  [[nodiscard]] int coins_left() const {
    return deck.coin - std::accumulate(prices.begin(), prices.end(), 0);
  }
  [[nodiscard]] bool deck_is_empty() const { return paid() + 1 == deck.last_round(); }
  [[nodiscard]] int next_price() const {
    return unlimited.size() > prices.size() ? unlimited[prices.size()] : -1;
  }
  [[nodiscard]] bool runs_dry() const {
    return !deck_is_empty() && next_price() < 0 && paid() > 0 && coins_left() >= 2;
  }
  [[nodiscard]] bool pays(int price) const {
    return std::count(prices.begin(), prices.end(), price) > 0;
  }
  [[nodiscard]] bool pays_in_turn(int first, int then) const {
    return std::find(std::find(prices.begin(), prices.end(), first), prices.end(), then) !=
           prices.end();
  }

  Deck deck;
  std::vector<std::uint8_t> prices = greedy_prices(deck, deck.first_hand(), 1);
  std::vector<std::uint8_t> unlimited =
      greedy_prices({deck.size(), deck.cards}, deck.first_hand(), 1);
};

Ways endings_of(const Deal& deal) {
  const Course game(deal);
  return {{"the deck runs out, with coins to spare", game.deck_is_empty() && game.coins_left() > 0},
          {"the deck runs out with the last coin", game.deck_is_empty() && game.coins_left() == 0},
          {"the pairs run out in round 1", game.paid() == 0 && game.next_price() < 0},
          {"the pairs run out in mid-game", game.runs_dry()},
          {"the coins run out in mid-game", game.paid() > 0 && game.next_price() > 0}};
}

Ways ways_of(const Deal& deal) {
  const Course game(deal);
  const Deck deck = game.deck;
  std::vector<int> round_of(deck.cards.size() + 1);
  for (int round = 1; round < deck.last_round(); ++round) {
    for (const int card : deck.draw(round)) round_of[card] = round;
  }
  bool together = false;
  bool apart = false;
  bool two_at_once = false;
  for (int round = 1; round <= game.paid(); ++round) {
    const int first = round_of[deck.partner(deck.draw(round)[0])];
    const int second = round_of[deck.partner(deck.draw(round)[1])];
    together = together || first == round;
    apart = apart || (first > 0 && first < round) || (second > 0 && second < round);
    two_at_once = two_at_once || (first < round && second < round);
  }
  const bool short_of_coins = game.paid() > 0 && game.next_price() > 0;
  Ways ways{
      {"the pairs run out after a free one", game.runs_dry() && game.pays(0)},
      {"the pairs run out after one for a coin", game.runs_dry() && game.pays(1)},
      {"the pairs run out after one drawn together", game.runs_dry() && together},
      {"the pairs run out after one drawn in two rounds", game.runs_dry() && apart},
      {"the pairs run out after a draw that completes two", game.runs_dry() && two_at_once},
      {"no coin is left for a pair that costs 1", short_of_coins && game.next_price() == 1},
      {"no coin is left for a pair that costs 2", game.next_price() == 2 && game.coins_left() == 0},
      {"one coin is left for a pair that costs 2",
       game.next_price() == 2 && game.coins_left() == 1},
      {"the coins run out in round 1", game.paid() == 0 && game.next_price() > 0},
      {"the coins run out after every price",
       short_of_coins && game.pays(0) && game.pays(1) && game.pays(2)},
      {"the coins run out after a dear pair and then a cheaper",
       short_of_coins && game.pays_in_turn(2, 1)},
      {"the last two coins buy a pair",
       game.paid() > 0 && game.prices.back() == 2 && game.coins_left() == 0},
      {"the last coin buys a pair",
       game.paid() > 0 && game.prices.back() == 1 && game.coins_left() == 0},
      {"free pairs are paid with no coins at all", deck.coin == 0 && game.paid() > 0}};
  ways.merge(endings_of(deal));
  return ways;
}

TEST(NPlusOne, TheSuiteHoldsManyDealsOfEachWay) {
  expect_many_of_each(find_game("n-plus-one"), ways_of, 1, 8);
}

TEST(NPlusOne, LargeDealsEndInEveryWay) {
  expect_many_of_each(find_game("n-plus-one"), endings_of, 300, 2);
}

TEST(NPlusOne, MistakesGiveTheirKnownAnswers) {
  expect_answers(find_game("n-plus-one"), {{"decide-now", {3, 2}},
                                           {"buys-eagerly", {3, 2}},
                                           {"stops-on-empty-hand", {3, 2}},
                                           {"plays-past-deck", {3, 4}},
                                           {"dear-pair-first", {4, 3}},
                                           {"hand-of-six", {2, 1}},
                                           {"counts-paid-rounds", {1, 0}},
                                           {"pair-counted-twice", {2, 3}},
                                           {"pair-not-removed", {2, 3}},
                                           {"two-coins-for-one", {1, 2}},
                                           {"pays-every-free-pair", {3, 2}},
                                           {"hand-pairs-twice", {2, 3}},
                                           {"buys-pairs-at-once", {4, 3}},
                                           {"recounts-coins", {2, 3}}});
}

}  // namespace
}  // namespace cardgame::n_plus_one::parts
