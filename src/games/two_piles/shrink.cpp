// Deals a little smaller than a given one: fewer cards first, then lower values.
#include <algorithm>

#include "games/two_piles/parts.hpp"

namespace cardgame::two_piles::parts {
namespace {

constexpr std::size_t few_cards = 8;  // up to here, every single change is worth a run

Deal without(Deal deal, std::size_t left_from, std::size_t right_from, std::size_t count) {
  for (const auto& [pile, from] : {std::pair{0, left_from}, std::pair{1, right_from}}) {
    const auto first = deal.fields[pile].begin() + static_cast<std::ptrdiff_t>(from);
    deal.fields[pile].erase(first, first + static_cast<std::ptrdiff_t>(count));
  }
  return deal;
}

template <class Change>
Deal with_each_card(Deal deal, Change change) {
  for (auto& pile : deal.fields) std::transform(pile.begin(), pile.end(), pile.begin(), change);
  return deal;
}

void add_shorter(const Deal& deal, std::vector<Deal>& deals) {
  const std::size_t size = deal.size();
  for (std::size_t count = size / 2; count > 0; count /= 2) {
    deals.push_back(without(deal, size - count, size - count, count));
    deals.push_back(without(deal, 0, 0, count));
    if (size > 16 * count) continue;
    deals.push_back(without(deal, 0, size - count, count));
    deals.push_back(without(deal, size - count, 0, count));
    for (std::size_t from = count; from + count < size; from += count) {
      deals.push_back(without(deal, from, from, count));
    }
  }
  if (size == 1 || size > few_cards) return;
  for (std::size_t left = 0; left < size; ++left) {
    for (std::size_t right = 0; right < size; ++right)
      deals.push_back(without(deal, left, right, 1));
  }
}

void add_lower(const Deal& deal, std::vector<Deal>& deals) {
  std::vector<int> values = deal.fields[0];
  values.insert(values.end(), deal.fields[1].begin(), deal.fields[1].end());
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  deals.push_back(with_each_card(deal, [&](int card) {
    return 1 +
           static_cast<int>(std::lower_bound(values.begin(), values.end(), card) - values.begin());
  }));
  deals.push_back(with_each_card(deal, [](int card) { return (card + 1) / 2; }));
  if (deal.size() > few_cards) return;

  for (const int value : values) {
    const int step = value > 1 ? 1 : 0;
    deals.push_back(
        with_each_card(deal, [&](int card) { return card - (card >= value ? step : 0); }));
  }
  for (std::size_t pile = 0; pile < 2; ++pile) {
    for (std::size_t at = 0; at < deal.size(); ++at) {
      const int card = deal.fields[pile][at];
      for (const int lower : {1, (card + 1) / 2, std::max(1, card - 1)}) {
        deals.emplace_back(deal).fields[pile][at] = lower;
      }
    }
  }
}

}  // namespace

std::vector<Deal> smaller(const Deal& deal) {
  std::vector<Deal> deals;
  add_shorter(deal, deals);
  add_lower(deal, deals);
  std::erase(deals, deal);
  return deals;
}

}  // namespace cardgame::two_piles::parts
