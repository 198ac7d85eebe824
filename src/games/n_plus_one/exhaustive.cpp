// Try all four purchases in every round. O(4^(n/3)) time.
// Which pair is paid does not matter: a card has one partner, so the other pairs stay whole.
#include <bitset>

#include "games/n_plus_one/methods.hpp"

namespace cardgame::n_plus_one {
namespace {

using Hand = std::bitset<64>;

// The lower card of some pair in the hand, or 0.
int find_pair(Deck deck, Hand hand) {
  for (int card = 1; card <= deck.size() / 2; ++card) {
    if (hand[card] && hand[deck.partner(card)]) return card;
  }
  return 0;
}

void search(Deck deck, Hand hand, int coins, std::vector<Move>& game, std::vector<Move>& best) {
  if (game.size() > best.size()) best = game;
  const int round = static_cast<int>(game.size()) + 1;
  if (round == deck.last_round()) return;

  const auto drawn = deck.draw(round);
  for (const auto& keep :
       {std::vector<int>{}, {drawn[0]}, {drawn[1]}, std::vector<int>{drawn[0], drawn[1]}}) {
    const int price = static_cast<int>(keep.size());
    Hand next = hand;
    for (const int card : keep) next.set(card);
    const int card = find_pair(deck, next);
    if (price > coins || card == 0) continue;
    game.push_back({keep, {card, deck.partner(card)}});
    search(deck, next.reset(card).reset(deck.partner(card)), coins - price, game, best);
    game.pop_back();
  }
}

}  // namespace

std::vector<Move> exhaustive_moves(Deck deck) {
  Hand hand;
  for (const int card : deck.first_hand()) hand.set(card);
  std::vector<Move> game;
  std::vector<Move> best;
  search(deck, hand, deck.coin, game, best);
  return best;
}

}  // namespace cardgame::n_plus_one
