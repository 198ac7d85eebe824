// The deals that `check` runs and `generate` writes.
#include <algorithm>

#include "games/two_piles/parts.hpp"

namespace cardgame::two_piles {
namespace {

using Pile = std::vector<int>;

Pile uniform(std::size_t size, int low, int high, Random& random) {
  Pile pile(size);
  for (int& card : pile) card = random.between(low, high);
  return pile;
}

// Climbs to `highest` once in each period, with noise of a tenth of that.
Pile ramp(std::size_t size, int highest, std::size_t period, Random& random) {
  Pile pile = uniform(size, -highest / 10, highest / 10, random);
  for (std::size_t at = 0; at < size; ++at) {
    const auto height = static_cast<int>(std::uint64_t{at % period} * highest / period);
    pile[at] = std::clamp(pile[at] + height, 1, highest);
  }
  return pile;
}

// The left pile is always made first: arguments would be evaluated in any order.
AnyDeal against_uniform(Pile left, int low, int high, Random& random) {
  Pile right = uniform(left.size(), low, high, random);
  return deal_of(std::move(left), std::move(right));
}

AnyDeal both_uniform(std::size_t size, int low, int high, Random& random) {
  return against_uniform(uniform(size, low, high, random), low, high, random);
}

AnyDeal shuffled(std::size_t size, Random& random) {
  return both_uniform(size, 1, judge_card, random);
}

AnyDeal ties(std::size_t size, Random& random) {
  return both_uniform(size, 1, random.between(3, 9), random);
}

AnyDeal weak_left(std::size_t size, Random& random) {
  return against_uniform(uniform(size, 1, judge_card / 2, random), 1, judge_card, random);
}

AnyDeal weak_rising(std::size_t size, Random& random) {
  return against_uniform(ramp(size, judge_card / 2, size, random), 1, judge_card, random);
}

AnyDeal sawtooth(std::size_t size, Random& random) {
  const std::size_t period = std::max<std::size_t>(size / 8, 1);
  AnyDeal deal = against_uniform(ramp(size, judge_card, period, random), 1, judge_card, random);
  for (int& card : deal.fields[1]) card = random.one_in(4) ? judge_card : card;
  return deal;
}

AnyDeal falling(std::size_t size, Random& random) {
  AnyDeal deal = shuffled(size, random);
  for (Pile& pile : deal.fields) std::sort(pile.rbegin(), pile.rend());
  return deal;
}

AnyDeal equal(std::size_t size, Random& random) {
  const Pile pile(size, random.between(1, judge_card));
  return deal_of(pile, pile);
}

AnyDeal all_score(std::size_t size, Random& /*random*/) {
  return deal_of(Pile(size, judge_card), Pile(size, judge_card - 1));
}

// Only the last left card scores, so the best game is the longest possible.
AnyDeal late_peak(std::size_t size, Random& random) {
  Pile left(size, 1);
  left.back() = judge_card;
  return against_uniform(std::move(left), 1, judge_card - 1, random);
}

std::vector<AnyDeal> examples() {
  return {deal_of({3, 2, 5}, {2, 4, 1}), deal_of({1, 2, 3, 4}, {4, 1, 2, 3})};
}

// Every way in which the cards of a deal of this size can compare, ties included.
void add_orderings(std::size_t size, std::vector<AnyDeal>& deals) {
  const int highest = 2 * static_cast<int>(size);
  for (Pile cards(2 * size, 1);;) {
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

std::vector<AnyDeal> fixed_deals() {
  std::vector<AnyDeal> deals{
      deal_of({3, 5, 2, 1}, {6, 1, 6, 4}), deal_of({2, 1, 1}, {3, 1, 1}),
      deal_of({1, 1, 2}, {1, 2, 2}),       deal_of({judge_card}, {judge_card - 1}),
      deal_of({judge_card}, {judge_card}), deal_of({1, judge_card}, {judge_card, 1}),
  };
  add_orderings(1, deals);
  add_orderings(2, deals);
  return deals;
}

// Some slips need distinct values, and others need ties.
AnyDeal small_deal(Random& random) {
  switch (random.between(0, 7)) {
    case 0:
    case 1:
    case 2:
      return shuffled(random.between(3, 6), random);
    case 3:
    case 4:
    case 5:
      return ties(random.between(6, 12), random);
    case 6:
      return ties(random.between(3, 5), random);
    default:
      return weak_left(random.between(4, 10), random);
  }
}

std::vector<AnyDeal> large_deals(Random& random) {
  std::vector<AnyDeal> deals;
  for (const std::size_t size : {17, 40, 130}) {
    for (const Family& family : dealer().families) deals.push_back(family.make(size, random));
  }
  deals.push_back(sawtooth(520, random));
  deals.push_back(weak_rising(1030, random));
  for (const auto make : {shuffled, weak_left, equal, all_score, late_peak}) {
    deals.push_back(make(judge_size, random));
  }
  return deals;
}

}  // namespace

// A late peak makes a search branch at every cell, yet leaves no cell worth 0. It tells a search
// with no memory from one that only forgets its zeros.
std::vector<SlowMistake> slow_mistakes() {
  Random random(1);
  const std::vector<AnyDeal> with_scores{shuffled(40, random), late_peak(40, random)};
  return {{"exponential-time", with_scores, {}},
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
                   {"late-peak", late_peak}},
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

}  // namespace cardgame::two_piles
