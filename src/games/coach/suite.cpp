#include <algorithm>

#include "games/coach/problems.hpp"

namespace cardgame {
namespace {

struct Smaller {
  bool operator()(const Deal& first, const Deal& second) const { return is_smaller(first, second); }
};
using DealSet = std::set<Deal, Smaller>;

std::vector<Deal> random_round(const Dealer& dealer, Random& random) {
  std::vector<Deal> deals(dealer.small_deals);
  for (Deal& deal : deals) deal = dealer.small_deal(random);
  for (Deal& deal : dealer.large_deals(random)) deals.push_back(std::move(deal));
  return deals;
}

DealSet sample(const DealSet& all, const std::vector<Deal>& examples, std::size_t count) {
  DealSet chosen(examples.data(), examples.data() + std::min(count, examples.size()));
  std::vector<Deal> others;
  std::copy_if(all.begin(), all.end(), std::back_inserter(others),
               [&](const Deal& deal) { return !chosen.contains(deal); });
  const std::size_t wanted = count - chosen.size();
  for (std::size_t index = 0; index < wanted; ++index) {
    chosen.insert(others[index * (others.size() - 1) / std::max<std::size_t>(wanted - 1, 1)]);
  }
  return chosen;
}

std::vector<Deal> unforeseen_deals(const Game& game, std::uint64_t seed) {
  constexpr std::size_t small_deals = 12;
  Random random(seed);
  std::vector<Deal> deals(small_deals);
  for (Deal& deal : deals) deal = game.dealer.small_deal(random);
  // Some families have one deal of a size, whatever the seed.
  const std::vector<Deal> others = game.dealer.large_deals(random);
  std::vector<Deal> large = game.dealer.large_deals(random);
  random.shuffle(large);
  std::set<std::size_t> sizes;
  for (Deal& deal : large) {
    const bool varies = std::find(others.begin(), others.end(), deal) == others.end();
    if (varies && sizes.insert(deal.size()).second) deals.push_back(std::move(deal));
  }
  return deals;
}

}  // namespace

Cases make_suite(const Game& game, const Draw& draw) {
  std::vector<Deal> own = draw.secret ? unforeseen_deals(game, *draw.secret) : std::vector<Deal>();
  for (const Case& one : draw.own) own.push_back(deal_of(one));
  Random random(draw.seed);
  DealSet suite;
  const auto add = [&](const std::vector<Deal>& deals) {
    suite.insert(deals.begin(), deals.end());
  };
  add(game.dealer.examples());
  add(game.dealer.fixed_deals());
  for (const Mistake& mistake : game.mistakes.models()) suite.insert(mistake.smallest);
  for (const SlowMistake& mistake : game.mistakes.slow()) add(mistake.slow);
  if (const auto& marks = game.limits.marks; marks.size() > 1) {
    Random judges(judges_seed);
    for (Deal& deal : random_round(game.dealer, judges)) {
      if (deal.size() <= marks.end()[-2].size) suite.insert(std::move(deal));
    }
  }
  DealSet marked = suite;
  marked.insert(own.begin(), own.end());
  add(random_round(game.dealer, random));

  const std::size_t count = draw.count.value_or(suite.size());
  if (count < suite.size()) suite = sample(suite, game.dealer.examples(), count);
  while (suite.size() < count) {
    for (Deal& deal : random_round(game.dealer, random)) {
      if (suite.size() < count) suite.insert(std::move(deal));
    }
  }
  add(own);
  Cases cases;
  for (const Deal& deal : suite)
    cases.emplace_back(case_of(game, deal)).is_marked = marked.contains(deal);
  return cases;
}

std::vector<Deal> fresh_small_deals(const Game& game, Random& random, std::size_t count,
                                    const Inputs& tried) {
  DealSet seen;
  std::vector<Deal> deals;
  while (deals.size() < count) {
    Deal deal = game.dealer.small_deal(random);
    if (!tried.contains(plain_form(game.shape, deal)) && seen.insert(deal).second)
      deals.push_back(std::move(deal));
  }
  return deals;
}

}  // namespace cardgame
