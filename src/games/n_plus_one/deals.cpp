// The deals that `check` runs and `generate` writes.
#include <algorithm>
#include <numeric>

#include "games/n_plus_one/methods.hpp"
#include "games/n_plus_one/parts.hpp"

namespace cardgame::n_plus_one {
namespace {

using Cards = std::vector<int>;

Cards in_order(std::size_t size) {
  Cards cards(size);
  std::iota(cards.begin(), cards.end(), 1);
  return cards;
}

// A deck that has a pair for every round; a shuffled one often ends in round 1. A card completes a
// pair when it must, and otherwise `eagerness` times in ten.
Cards lasting_deck(std::size_t size, int eagerness, Random& random) {
  Cards unopened = in_order(size / 2);
  random.shuffle(unopened);
  const int sum = static_cast<int>(size) + 1;
  Cards cards;
  Cards awaited;
  for (std::size_t pairs = 0; cards.size() < size;) {
    const std::size_t due = cards.size() < size / 3 ? 0 : (cards.size() - size / 3 + 1) / 2;
    const bool must = pairs < due || unopened.empty();
    if (!awaited.empty() && (must || random.between(1, 10) <= eagerness)) {
      std::swap(awaited.back(), awaited[random.next() % awaited.size()]);
      cards.push_back(awaited.back());
      awaited.pop_back();
      ++pairs;
    } else {
      cards.push_back(random.one_in(2) ? unopened.back() : sum - unopened.back());
      awaited.push_back(sum - cards.back());
      unopened.pop_back();
    }
  }
  return cards;
}

AnyDeal with_any_coins(Cards cards, Random& random) {
  const int coin = random.between(0, static_cast<int>(cards.size()));
  return deal_of(coin, std::move(cards));
}

AnyDeal shuffled(std::size_t size, Random& random) {
  Cards cards = in_order(size);
  random.shuffle(cards);
  return with_any_coins(std::move(cards), random);
}

AnyDeal sorted(std::size_t size, Random& random) { return with_any_coins(in_order(size), random); }

AnyDeal long_game(std::size_t size, Random& random) {
  return deal_of(static_cast<int>(size), lasting_deck(size, random.between(0, 7), random));
}

AnyDeal just_enough(std::size_t size, Random& random) {
  AnyDeal deal = long_game(size, random);
  const Deck deck = deck_of(deal);
  int spent = 0;
  for (const int price : greedy_prices(deck, deck.first_hand(), 1)) spent += price;
  deal.fields[0][0] = spent;
  return deal;
}

AnyDeal just_short(std::size_t size, Random& random) {
  AnyDeal deal = just_enough(size, random);
  --deal.fields[0][0];  // at least 1: the first hand pays for half the rounds at most
  return deal;
}

AnyDeal few_coins(std::size_t size, Random& random) {
  AnyDeal deal = just_enough(size, random);
  deal.fields[0][0] = random.between(0, deal.fields[0][0]);
  return deal;
}

// A lasting deck with one drawn card moved, so that the pairs may run out in the middle.
AnyDeal broken_run(std::size_t size, Random& random) {
  AnyDeal deal = deal_of(static_cast<int>(size), lasting_deck(size, random.between(0, 2), random));
  const int last = static_cast<int>(size) - 1;
  const int early = random.between(last / 3, last);
  std::swap(deal.fields[1][early], deal.fields[1][random.between(last / 3, last)]);
  return deal;
}

AnyDeal free_pairs(std::size_t size, Random& random) {
  return deal_of(0, lasting_deck(size, 10, random));
}

AnyDeal dear_pairs(std::size_t size, Random& random) {
  return deal_of(static_cast<int>(size), lasting_deck(size, 10, random));
}

std::vector<AnyDeal> examples() {
  return {deal_of(4, {3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4}),
          deal_of(3, {1, 2, 3, 4, 5, 8, 6, 7, 9, 10, 11, 12}),
          deal_of(2, {5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7}), deal_of(10, in_order(18))};
}

// The 15 ways to pair up six places, with every number of coins that can be spent.
std::vector<AnyDeal> fixed_deals() {
  std::vector<AnyDeal> deals{deal_of(6, in_order(6))};
  Cards cards = in_order(6);
  do {
    if (cards != renumbered(cards)) continue;
    for (int coin = 0; coin <= 4; ++coin) deals.push_back(deal_of(coin, cards));
  } while (std::next_permutation(cards.begin(), cards.end()));
  return deals;
}

AnyDeal small_deal(Random& random) {
  constexpr std::array<std::size_t, 8> sizes{6, 12, 12, 12, 12, 18, 18, 24};
  constexpr std::array makers{shuffled,   shuffled,  long_game, just_enough,
                              just_short, few_coins, few_coins, broken_run};
  const std::size_t size = sizes[random.next() % sizes.size()];
  return makers[random.next() % makers.size()](size, random);
}

std::vector<AnyDeal> large_deals(Random& random) {
  std::vector<AnyDeal> deals;
  for (const std::size_t size : std::array<std::size_t, 4>{36, 96, 300, judge_size}) {
    for (const Family& family : dealer().families) deals.push_back(family.make(size, random));
  }
  return deals;
}

}  // namespace

std::vector<SlowMistake> slow_mistakes() {
  Random random(1);
  return {{"exponential-time", {deal_of(96, lasting_deck(96, 5, random))}, {}}};
}

Dealer dealer() {
  return {
      .judge_size = judge_size,
      .play_size = 12,
      .families = {{"shuffled", shuffled},
                   {"sorted", sorted},
                   {"long-game", long_game},
                   {"just-enough", just_enough},
                   {"just-short", just_short},
                   {"few-coins", few_coins},
                   {"broken-run", broken_run},
                   {"free-pairs", free_pairs},
                   {"dear-pairs", dear_pairs}},
      .play_deal = just_enough,
      .examples = examples,
      .fixed_deals = fixed_deals,
      .small_deals = 220,
      .small_deal = small_deal,
      .large_deals = large_deals,
      .smaller = smaller,
  };
}

}  // namespace cardgame::n_plus_one
