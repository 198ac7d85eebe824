// The deals of `generate`. A released family must keep giving the same deals for a seed.
#include "games/two_piles/families.hpp"

#include <algorithm>
#include <array>

namespace cardgame::two_piles::parts {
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
Deal against_uniform(Pile left, int low, int high, Random& random) {
  Pile right = uniform(left.size(), low, high, random);
  return deal_of(std::move(left), std::move(right));
}

}  // namespace

Deal both_uniform(std::size_t size, int low, int high, Random& random) {
  return against_uniform(uniform(size, low, high, random), low, high, random);
}

Deal shuffled(std::size_t size, Random& random) {
  return both_uniform(size, 1, judge_card, random);
}

Deal ties(std::size_t size, Random& random) {
  return both_uniform(size, 1, random.between(3, 9), random);
}

Deal weak_left(std::size_t size, Random& random) {
  return against_uniform(uniform(size, 1, judge_card / 2, random), 1, judge_card, random);
}

Deal weak_rising(std::size_t size, Random& random) {
  return against_uniform(ramp(size, judge_card / 2, size, random), 1, judge_card, random);
}

Deal sawtooth(std::size_t size, Random& random) {
  const std::size_t period = std::max<std::size_t>(size / 8, 1);
  Deal deal = against_uniform(ramp(size, judge_card, period, random), 1, judge_card, random);
  for (int& card : deal.fields[1]) card = random.one_in(4) ? judge_card : card;
  return deal;
}

Deal falling(std::size_t size, Random& random) {
  Deal deal = shuffled(size, random);
  for (Pile& pile : deal.fields) std::sort(pile.rbegin(), pile.rend());
  return deal;
}

Deal equal(std::size_t size, Random& random) {
  const Pile pile(size, random.between(1, judge_card));
  return deal_of(pile, pile);
}

Deal all_score(std::size_t size, Random& /*random*/) {
  return deal_of(Pile(size, judge_card), Pile(size, judge_card - 1));
}

// Only the last left card scores, so the best game is the longest possible.
Deal late_peak(std::size_t size, Random& random) {
  Pile left(size, 1);
  left.back() = judge_card;
  return against_uniform(std::move(left), 1, judge_card - 1, random);
}

// Neighbours around a power of ten or two, or at the top, where a comparison by text, in a narrow
// type or with a wrong bound turns.
Deal near_edges(std::size_t size, Random& random) {
  constexpr std::array edges{10, 100, 128, 256, 1000, judge_card - 1};
  const int edge = edges[random.next() % edges.size()];
  return both_uniform(size, edge - 2, edge + 1, random);
}

// The left pile gets to the last right card only if no left card is wasted, and then just barely:
// the right cards before it are too high, and each costs a left one.
Deal just_reaches(std::size_t size, Random& random) {
  Deal deal = against_uniform(uniform(size, 1, 5, random), 5, 9, random);
  for (int& card : deal.fields[1]) card = random.one_in(3) ? judge_card : card;
  const int last = static_cast<int>(size) - 1;
  for (int gap = random.between(0, 3); gap > 0; --gap)
    deal.fields[1][random.between(0, last)] = random.between(1, 4);
  deal.fields[0][last - random.between(0, std::min(last, 2))] = judge_card;
  deal.fields[1][last] = random.between(10, judge_card - 1);
  return deal;
}

// The left pile runs out while right cards that could score are still buried.
Deal left_runs_out(std::size_t size, Random& random) {
  Deal deal = both_uniform(size, 1, 9, random);
  const std::size_t early = (size + 2) / 3;
  deal.fields[0][size - 1 - random.next() % early] = judge_card;
  for (std::size_t at = 0; at < size; ++at) {
    int& card = deal.fields[1][at];
    card = at < early ? random.between(100, judge_card - 1) : random.one_in(5) ? card : judge_card;
  }
  return deal;
}

}  // namespace cardgame::two_piles::parts
