// The deals of `generate`. A released family must keep giving the same deals for a seed.
#include "games/n_plus_one/families.hpp"

#include <algorithm>
#include <numeric>

#include "games/n_plus_one/methods.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

using Cards = std::vector<int>;

// Gives either card of the next pair, whose partner is then awaited.
int open_pair(Cards& unopened, Cards& awaited, int sum, Random& random) {
  const int card = random.one_in(2) ? unopened.back() : sum - unopened.back();
  unopened.pop_back();
  awaited.push_back(sum - card);
  return card;
}

// Round r has seen n/3 + 2r cards. They can hold as few as r - 1 pairs only while r < n/6.
int last_dry_round(std::size_t size) { return static_cast<int>(size / 6) - 1; }

// A deck with a pair for each round before `dry_round`, and none for that one. Each deck has habits
// of its own: how soon partners come, and whose partners they are.
Cards deck_until(int dry_round, std::size_t size, Random& random) {
  const int eagerness = random.between(0, 5);
  const int together = random.between(0, 8);  // times in ten that the last card's partner comes
  const int from_hand = random.between(0, 10);
  const bool in_bursts = random.one_in(2);  // a draw completes two pairs, or none
  Cards unopened = in_order(size / 2);
  random.shuffle(unopened);
  const int sum = static_cast<int>(size) + 1;
  const int hand = static_cast<int>(size) / 3;
  Cards cards;
  Cards awaited;  // the oldest are mostly at the front
  bool closed = false;
  for (int place = 0, pairs = 0; place < sum - 1; ++place) {
    const int round = place < hand ? 0 : (place - hand) / 2 + 1;
    const bool must =
        unopened.empty() || ((place % 2 == 1 || in_bursts) && round < dry_round && pairs < round);
    const bool may = round > dry_round || pairs < dry_round - 1;
    const bool wants = (in_bursts && closed && round > 0 && place % 2 == 1) ||
                       random.between(1, place < hand ? 25 : 15) <= eagerness;
    closed = !awaited.empty() && (must || (may && wants));
    if (closed) {
      const std::size_t choices =
          random.between(1, 10) <= from_hand ? (awaited.size() + 2) / 3 : awaited.size();
      const std::size_t index =
          random.between(1, 10) <= together ? awaited.size() - 1 : random.next() % choices;
      cards.push_back(awaited[index]);
      awaited[index] = awaited.back();
      awaited.pop_back();
      ++pairs;
    } else {
      cards.push_back(open_pair(unopened, awaited, sum, random));
    }
  }
  return cards;
}

Deal with_any_coins(Cards cards, Random& random) {
  const int coin = random.between(0, static_cast<int>(cards.size()));
  return deal_of(coin, std::move(cards));
}

int coins_needed(const Cards& cards) {
  const Deck deck{static_cast<int>(cards.size()), cards};
  const auto prices = greedy_prices(deck, deck.first_hand(), 1);
  return std::accumulate(prices.begin(), prices.end(), 0);
}

}  // namespace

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
      cards.push_back(open_pair(unopened, awaited, sum, random));
    }
  }
  return cards;
}

Deal shuffled(std::size_t size, Random& random) {
  Cards cards = in_order(size);
  random.shuffle(cards);
  return with_any_coins(std::move(cards), random);
}

Deal sorted(std::size_t size, Random& random) { return with_any_coins(in_order(size), random); }

Deal long_game(std::size_t size, Random& random) {
  return deal_of(static_cast<int>(size), lasting_deck(size, random.between(0, 7), random));
}

Deal just_enough(std::size_t size, Random& random) {
  Deal deal = long_game(size, random);
  deal.fields[0][0] = coins_needed(deal.fields[1]);
  return deal;
}

Deal just_short(std::size_t size, Random& random) {
  Deal deal = just_enough(size, random);
  --deal.fields[0][0];  // at least 1: the first hand pays for half the rounds at most
  return deal;
}

Deal few_coins(std::size_t size, Random& random) {
  Deal deal = just_enough(size, random);
  deal.fields[0][0] = random.between(0, deal.fields[0][0]);
  return deal;
}

// A lasting deck with one drawn card moved, so that the pairs may run out in the middle.
Deal broken_run(std::size_t size, Random& random) {
  Deal deal = deal_of(static_cast<int>(size), lasting_deck(size, random.between(0, 2), random));
  const int last = static_cast<int>(size) - 1;
  const int early = random.between(last / 3, last);
  std::swap(deal.fields[1][early], deal.fields[1][random.between(last / 3, last)]);
  return deal;
}

Deal free_pairs(std::size_t size, Random& random) {
  return deal_of(0, lasting_deck(size, 10, random));
}

Deal dear_pairs(std::size_t size, Random& random) {
  return deal_of(static_cast<int>(size), lasting_deck(size, 10, random));
}

// A solution that invents a pair, or forgets to remove one, goes on where this game ends.
Deal runs_dry(std::size_t size, Random& random) {
  const int last = std::max(1, last_dry_round(size));
  const int dry_round = random.one_in(10) ? 1 : random.between((last + 2) / 2, last);
  Cards cards = deck_until(dry_round, size, random);
  const int spare = random.one_in(2) ? random.between(2, 4) : static_cast<int>(size);
  const int coin = std::min(coins_needed(cards) + spare, static_cast<int>(size));
  return deal_of(coin, std::move(cards));
}

// One that pays a wrong price goes wrong only where the coins decide.
Deal last_coins(std::size_t size, Random& random) {
  Cards cards = deck_until(random.between(2, static_cast<int>(size) / 3 + 1), size, random);
  const int coin = std::max(0, coins_needed(cards) - random.between(0, 2));
  return deal_of(coin, std::move(cards));
}

}  // namespace cardgame::n_plus_one::parts
