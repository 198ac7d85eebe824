// The deals that `check` runs.
#include <algorithm>

#include "games/two_piles/families.hpp"

namespace cardgame::two_piles::parts {
namespace {

std::vector<Deal> examples() {
  return {deal_of({3, 2, 5}, {2, 4, 1}), deal_of({1, 2, 3, 4}, {4, 1, 2, 3})};
}

// Every way in which the cards of a deal of this size can compare, ties included.
void add_orderings(std::size_t size, std::vector<Deal>& deals) {
  const int highest = 2 * static_cast<int>(size);
  for (std::vector<int> cards(2 * size, 1);;) {
    const auto used = [&](int card) { return std::count(cards.begin(), cards.end(), card) > 0; };
    if (std::all_of(cards.begin(), cards.end(), [&](int c) { return c == 1 || used(c - 1); })) {
      const auto middle = cards.begin() + static_cast<std::ptrdiff_t>(size);
      deals.push_back(deal_of({cards.begin(), middle}, {middle, cards.end()}));
    }
    auto digit = cards.begin();
    for (; digit != cards.end() && *digit == highest; ++digit) *digit = 1;
    if (digit == cards.end()) return;
    ++*digit;
  }
}

std::vector<Deal> fixed_deals() {
  std::vector<Deal> deals{
      deal_of({3, 5, 2, 1}, {6, 1, 6, 4}), deal_of({2, 1, 1}, {3, 1, 1}),
      deal_of({1, 1, 2}, {1, 2, 2}),       deal_of({judge_card}, {judge_card - 1}),
      deal_of({judge_card}, {judge_card}), deal_of({1, judge_card}, {judge_card, 1}),
  };
  add_orderings(1, deals);
  add_orderings(2, deals);
  // Baekjoon gave marks up to 10 and up to 25 cards, so the highest scores come at both.
  Random random(1);
  for (const std::size_t size : {10, 25}) {
    deals.push_back(all_score(size, random));
    deals.push_back(both_uniform(size, judge_card - 100, judge_card - 1, random));
    deals.back().fields[0][size / 2] = judge_card;
  }
  return deals;
}

// Some slips need distinct values, and others need ties.
Deal small_deal(Random& random) {
  const int kind = random.between(0, 10);
  if (kind <= 2) return shuffled(random.between(3, 6), random);
  if (kind <= 5) return ties(random.between(6, 12), random);
  if (kind == 6) return ties(random.between(3, 5), random);
  if (kind == 7) return near_edges(random.between(2, 8), random);
  if (kind == 8) return left_runs_out(random.between(3, 10), random);
  return (kind == 9 ? just_reaches : weak_left)(random.between(4, 10), random);
}

std::vector<Deal> large_deals(Random& random) {
  std::vector<Deal> deals;
  // The slowest deals for the first marks. Those for the others are among the families.
  for (const auto make : {equal, late_peak}) deals.push_back(make(10, random));
  for (const std::size_t size : {17, 25, 40, 130}) {
    for (const Family& family : dealer().families) deals.push_back(family.make(size, random));
  }
  deals.push_back(sawtooth(520, random));
  deals.push_back(weak_rising(1030, random));
  for (const auto make :
       {shuffled, weak_left, equal, all_score, late_peak, just_reaches, left_runs_out}) {
    deals.push_back(make(judge_size, random));
  }
  return deals;
}

}  // namespace

// A late peak makes a search branch at every cell, yet leaves no cell worth 0. It tells a search
// with no memory from one that only forgets its zeros.
std::vector<SlowMistake> slow_mistakes() {
  Random random(1);
  const std::vector<Deal> with_scores{shuffled(40, random), late_peak(40, random)};
  return {{"exponential-time", with_scores, {}, true, true},
          {"zero-means-unvisited", {equal(40, random)}, with_scores}};
}

Dealer dealer() {
  return {
      .judge_size = judge_size,
      .play_size = 6,
      .families = {{"shuffled", shuffled},
                   {"ties", ties},
                   {"weak-left", weak_left},
                   {"weak-rising", weak_rising},
                   {"sawtooth", sawtooth},
                   {"falling", falling},
                   {"equal", equal},
                   {"all-score", all_score},
                   {"late-peak", late_peak},
                   {"near-edges", near_edges},
                   {"just-reaches", just_reaches},
                   {"left-runs-out", left_runs_out}},
      .play_deal = [](std::size_t size,
                      Random& random) { return both_uniform(size, 1, 13, random); },
      .examples = examples,
      .fixed_deals = fixed_deals,
      .small_deals = 320,
      .small_deal = small_deal,
      .large_deals = large_deals,
      .smaller = smaller,
  };
}

}  // namespace cardgame::two_piles::parts
