// The known wrong ideas, as rules that can be switched on in the greedy method. O(n).
#include <algorithm>

#include "games/n_plus_one/parts.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

enum Rule : unsigned {
  decide_now = 1U << 0,
  buys_eagerly = 1U << 1,
  stops_on_empty_hand = 1U << 2,
  plays_past_deck = 1U << 3,
  plays_past_deck_with_hand = 1U << 4,
  dear_pair_first = 1U << 5,
  hand_of_six = 1U << 6,
  counts_paid_rounds = 1U << 7,
  pair_counted_twice = 1U << 8,
  pair_not_removed = 1U << 9,
  two_coins_for_one = 1U << 10,
  pays_every_free_pair = 1U << 11,
  hand_pairs_twice = 1U << 12,
  buys_pairs_at_once = 1U << 13,
  buys_pairs_as_drawn = 1U << 14,  // the same, but the cheaper of a round's two does not go first
  recounts_coins = 1U << 15,
};

class WrongGame {
 public:
  WrongGame(Deck deck, unsigned rules)
      : deck_(deck),
        rules_(rules),
        coins_(deck.coin),
        hand_size_(has(hand_of_six) ? 6 : deck.cards.size() / 3),
        first_cards_held_(hand_size_),
        places_(deck.cards.size() + 1, Place::unseen) {}

  int result() {
    for (const int card : deck_.cards.first(hand_size_)) see(card, Place::first_hand);
    if (has(hand_pairs_twice)) count_free_pairs_again();
    int round = 1;
    for (auto rest = deck_.cards.subspan(hand_size_);; ++round) {
      if (has(stops_on_empty_hand) && first_cards_held_ == 0) break;
      const bool goes_on =
          has(plays_past_deck) || (has(plays_past_deck_with_hand) && first_cards_held_ > 0);
      if (rest.empty() && !goes_on) break;
      const auto drawn = rest.first(rest.empty() ? 0 : 2);
      rest = rest.subspan(drawn.size());
      for (const int card : drawn) draw(card);
      const bool together = !drawn.empty() && drawn[0] == deck_.partner(drawn[1]);
      if (together && has(pair_counted_twice)) ready_[2].push_back(drawn[0]);
      if (has(buys_pairs_at_once)) buy_whole_pairs();
      if (has(recounts_coins)) take_back_dearer_pairs();
      if (!pay()) break;
      if (has(decide_now) || has(buys_eagerly)) discard(drawn);
    }
    return has(counts_paid_rounds) ? round - 1 : round;
  }

 private:
  enum class Place { unseen, first_hand, bought, aside };

  [[nodiscard]] bool has(Rule rule) const { return (rules_ & rule) != 0; }
  [[nodiscard]] int in_place(int card, Place place) const {
    return (places_[card] == place ? 1 : 0) + (places_[deck_.partner(card)] == place ? 1 : 0);
  }

  void see(int card, Place place) {
    places_[card] = place;
    if (in_place(card, Place::unseen) == 0) ready_[in_place(card, Place::aside)].push_back(card);
  }

  void draw(int card) {
    const bool buys = has(buys_eagerly) && coins_ > 0 && in_place(card, Place::first_hand) == 1;
    if (buys) --coins_;
    see(card, buys ? Place::bought : Place::aside);
    if (has(buys_pairs_as_drawn)) buy_whole_pairs();
  }

  void count_free_pairs_again() {
    for (const int card : std::vector(ready_[0])) ready_[0].push_back(deck_.partner(card));
  }

  void buy_whole_pairs() {
    for (const int price : {1, 2}) {
      for (; !ready_[price].empty() && price <= coins_; coins_ -= price)
        move_one(ready_[price], ready_[0]);
    }
  }

  // Free pairs are all there from the start, so only one for 1 coin can replace one for 2.
  void take_back_dearer_pairs() {
    for (; !ready_[1].empty() && !paid_dearly_.empty(); ++coins_) {
      ready_[1].pop_back();
      move_one(paid_dearly_, ready_[2]);
    }
  }

  static void move_one(std::vector<int>& from, std::vector<int>& to) {
    to.push_back(from.back());
    from.pop_back();
  }

  bool pay() {
    for (int nth = 0; nth < 3; ++nth) {
      const int price = has(dear_pair_first) ? 2 - nth : nth;
      const int asked = has(two_coins_for_one) ? std::min(price, 1) : price;
      if (ready_[price].empty() || (price > 0 && asked > coins_)) continue;
      coins_ -= price;
      first_cards_held_ -= in_place(ready_[price].back(), Place::first_hand);
      if (price == 2 && has(recounts_coins)) paid_dearly_.push_back(ready_[2].back());
      if (price < 2 || !has(pair_not_removed)) ready_[price].pop_back();
      if (price == 0 && has(pays_every_free_pair)) ready_[0].clear();
      return true;
    }
    return false;
  }

  void discard(std::span<const int> drawn) {
    for (const int card : drawn) {
      if (places_[card] == Place::aside) places_[card] = Place::unseen;
    }
    ready_[1].clear();
    ready_[2].clear();
  }

  Deck deck_;
  unsigned rules_;
  int coins_;
  std::size_t hand_size_;
  std::size_t first_cards_held_;
  std::vector<Place> places_;
  std::array<std::vector<int>, 3> ready_;  // a card of each whole pair, by price
  std::vector<int> paid_dearly_;
};

Score answer(const Deal& deal, unsigned rules) { return WrongGame(deck_of(deal), rules).result(); }

std::vector<Mistake> models() {
  const Deal runs_dry = deal_of(4, {1, 2, 3, 4, 5, 6, 7, 12, 8, 9, 17, 15, 10, 11, 18, 13, 14, 16});
  const Deal two_free_pairs = deal_of(0, {3, 10, 6, 7, 9, 1, 2, 11, 12, 5, 8, 4});
  const Deal dear_pair_early = deal_of(2, {5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7});
  return {
      {.id = "decide-now",
       .rules = decide_now,
       .smallest = deal_of(2, {1, 2, 5, 6, 3, 4}),
       .needs_new_method = true},
      {.id = "buys-eagerly",
       .rules = buys_eagerly,
       .smallest = deal_of(2, {1, 6, 2, 3, 4, 5}),
       .needs_new_method = true},
      {"stops-on-empty-hand", stops_on_empty_hand, deal_of(2, {1, 6, 2, 3, 4, 5})},
      {"plays-past-deck", plays_past_deck, deal_of(4, {1, 2, 3, 4, 5, 6})},
      {"plays-past-deck", plays_past_deck_with_hand, deal_of(4, {1, 2, 3, 4, 5, 6})},
      {"dear-pair-first", dear_pair_first, deal_of(2, {1, 2, 9, 4, 8, 7, 11, 6, 5, 12, 10, 3})},
      {"hand-of-six", hand_of_six, deal_of(0, {1, 6, 2, 3, 4, 5})},
      {.id = "counts-paid-rounds",
       .rules = counts_paid_rounds,
       .smallest = deal_of(0, {1, 2, 3, 4, 5, 6}),
       .shows_nearly_always = true},
      {"pair-counted-twice", pair_counted_twice, runs_dry},
      {"pair-not-removed", pair_not_removed, runs_dry},
      {"two-coins-for-one", two_coins_for_one, deal_of(1, {1, 2, 3, 4, 5, 6})},
      {"pays-every-free-pair", pays_every_free_pair, two_free_pairs},
      {"hand-pairs-twice", hand_pairs_twice, deal_of(0, {1, 6, 2, 3, 4, 5})},
      {"buys-pairs-at-once", buys_pairs_at_once, dear_pair_early},
      {"buys-pairs-at-once", buys_pairs_as_drawn, dear_pair_early},
      {"recounts-coins", recounts_coins, deal_of(2, {1, 2, 3, 4, 5, 6})},
  };
}

}  // namespace

Mistakes mistakes() { return {.models = models, .answer = answer, .slow = slow_mistakes}; }

}  // namespace cardgame::n_plus_one::parts
