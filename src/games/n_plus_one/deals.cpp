// The deals that `check` runs.
#include <algorithm>

#include "games/n_plus_one/families.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

std::vector<Deal> examples() {
  return {deal_of(4, {3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4}),
          deal_of(3, {1, 2, 3, 4, 5, 8, 6, 7, 9, 10, 11, 12}),
          deal_of(2, {5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7}), deal_of(10, in_order(18))};
}

// The 15 ways to pair up six places, with every number of coins that can be spent.
std::vector<Deal> fixed_deals() {
  std::vector<Deal> deals{deal_of(6, in_order(6))};
  std::vector<int> cards = in_order(6);
  do {
    if (cards != renumbered(cards)) continue;
    for (int coin = 0; coin <= 4; ++coin) deals.push_back(deal_of(coin, cards));
  } while (std::next_permutation(cards.begin(), cards.end()));
  return deals;
}

// Pairs can run out in mid-game only from 18 cards on, and after a few rounds only from 30.
Deal small_deal(Random& random) {
  if (random.between(1, 5) <= 2) {
    const std::size_t size = size_step * random.between(3, 8);
    return (random.between(1, 5) <= 3 ? runs_dry : last_coins)(size, random);
  }
  constexpr std::array<std::size_t, 8> sizes{6, 12, 12, 12, 12, 18, 18, 24};
  constexpr std::array makers{shuffled,   shuffled,  long_game, just_enough,
                              just_short, few_coins, few_coins, broken_run};
  const std::size_t size = sizes[random.next() % sizes.size()];
  return makers[random.next() % makers.size()](size, random);
}

std::vector<Deal> large_deals(Random& random) {
  std::vector<Deal> deals;
  for (const std::size_t size : std::array<std::size_t, 4>{36, 96, 300, judge_size}) {
    for (const Family& family : dealer().families) deals.push_back(family.make(size, random));
  }
  for (const auto make : {runs_dry, runs_dry, last_coins, last_coins})
    deals.push_back(make(judge_size, random));
  return deals;
}

}  // namespace

std::vector<SlowMistake> slow_mistakes() {
  Random random(1);
  return {{"exponential-time", {deal_of(96, lasting_deck(96, 5, random))}, {}, true}};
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
                   {"dear-pairs", dear_pairs},
                   {"runs-dry", runs_dry},
                   {"last-coins", last_coins}},
      .play_deal = just_enough,
      .examples = examples,
      .fixed_deals = fixed_deals,
      .small_deals = 360,
      .small_deal = small_deal,
      .large_deals = large_deals,
      .smaller = smaller,
  };
}

}  // namespace cardgame::n_plus_one::parts
