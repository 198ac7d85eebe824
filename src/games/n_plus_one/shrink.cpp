// Deals a little smaller than a given one: fewer pairs first, then fewer coins, then plainer cards.
#include <algorithm>

#include "games/n_plus_one/parts.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

constexpr int most_random_drops = 24;

// Drops the pairs with these lower cards. The others keep their order of value.
Deal without(Deck deck, std::span<const int> dropped, int coin) {
  std::vector<int> new_value(deck.cards.size() + 1, 1);
  new_value[0] = 0;
  for (const int card : dropped) new_value[card] = new_value[deck.partner(card)] = 0;
  int size = 0;
  for (int& value : new_value) value = value == 0 ? 0 : ++size;
  std::vector<int> cards;
  for (const int card : deck.cards) {
    if (new_value[card] != 0) cards.push_back(new_value[card]);
  }
  return deal_of(std::clamp(coin, 0, size), std::move(cards));
}

void add_shorter(Deck deck, std::vector<Deal>& deals) {
  std::vector<int> pairs;  // as they first appear
  std::vector<bool> seen(deck.cards.size() + 1);
  for (const int card : deck.cards) {
    if (!seen[deck.partner(card)]) pairs.push_back(card);
    seen[card] = true;
  }
  for (std::size_t count = pairs.size() / 6 * 3; count > 0; count = count / 6 * 3) {
    const std::size_t stride = std::max(count, pairs.size() / 6);
    for (std::size_t end = pairs.size(); end >= count; end -= std::min(end, stride)) {
      deals.push_back(without(deck, std::span(pairs).subspan(end - count, count), deck.coin));
    }
  }
  Random random(1);
  for (int drop = 0; drop < most_random_drops && pairs.size() > 3; ++drop) {
    random.shuffle(pairs);
    deals.push_back(without(deck, std::span(pairs).first(3), deck.coin - drop % 4));
  }
}

}  // namespace

std::vector<int> renumbered(std::span<const int> cards) {
  const int size = static_cast<int>(cards.size());
  std::vector<int> new_value(cards.size() + 1);
  std::vector<int> result;
  int pairs = 0;
  for (const int card : cards) {
    if (new_value[card] == 0) {
      new_value[card] = ++pairs;
      new_value[size + 1 - card] = size + 1 - pairs;
    }
    result.push_back(new_value[card]);
  }
  return result;
}

std::vector<Deal> smaller(const Deal& deal) {
  const Deck deck = deck_of(deal);
  std::vector<Deal> deals;
  add_shorter(deck, deals);
  for (const int coin : {0, deck.coin / 2, deck.coin - 2, deck.coin - 1}) {
    deals.push_back(without(deck, {}, coin));
  }
  deals.push_back(deal_of(deck.coin, renumbered(deck.cards)));
  std::erase(deals, deal);
  return deals;
}

}  // namespace cardgame::n_plus_one::parts
