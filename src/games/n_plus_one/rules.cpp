#include "games/n_plus_one/rules.hpp"

#include "text/limits.hpp"
#include "text/messages.hpp"

namespace cardgame::n_plus_one {

void validate(Deck deck, std::size_t most_cards, int most_coins) {
  const std::size_t size = deck.cards.size();
  if (size == 0 || size % 6 != 0 || size > most_cards) {
    throw DealError(1, 0, text::error("deal.deck-size", size, most_cards / 6 * 6));
  }
  if (deck.coin < 0 || deck.coin > most_coins) {
    throw DealError(0, 0, text::error("deal.coin-range", deck.coin, most_coins));
  }
  std::vector<bool> seen(size + 1);
  for (std::size_t index = 0; index < size; ++index) {
    const int card = deck.cards[index];
    if (card < 1 || card > deck.size()) {
      throw DealError(1, index, text::error("deal.card-range", "cards", index + 1, card, size));
    }
    if (seen[card]) throw DealError(1, index, text::error("deal.repeated", index + 1, card, size));
    seen[card] = true;
  }
}

Referee::Referee(Deck deck) : deck_(deck), coins_(deck.coin), held_(deck.cards.size() + 1) {
  for (const int card : deck.first_hand()) held_[card] = true;
}

bool Referee::holds(int card) const { return card >= 1 && card <= deck_.size() && held_[card]; }

void Referee::refuse(const Error& reason) const {
  throw IllegalMove(static_cast<std::size_t>(round_), reason);
}

void Referee::keep(const std::vector<int>& cards) {
  if (round_ == deck_.last_round()) refuse(text::error("illegal.deck-empty"));
  const auto drawn = deck_.draw(round_);
  for (const int card : cards) {
    if (card != drawn[0] && card != drawn[1]) {
      refuse(text::error("illegal.not-drawn", card, drawn[0], drawn[1]));
    }
    if (held_[card]) refuse(text::error("illegal.kept-twice", card));
    if (coins_ == 0) refuse(text::error("illegal.no-coin", card));
    --coins_;
    held_[card] = true;
  }
}

void Referee::pay(std::array<int, 2> pair) {
  for (const int card : pair) {
    if (!holds(card)) refuse(text::error("illegal.not-held", card));
  }
  if (pair[0] + pair[1] != deck_.size() + 1) {
    refuse(text::error("illegal.wrong-sum", pair[0], pair[1], deck_.size() + 1));
  }
  held_[pair[0]] = held_[pair[1]] = false;
  ++round_;
}

int replay(Deck deck, const std::vector<Move>& moves) {
  Referee referee(deck);
  for (const Move& move : moves) {
    referee.keep(move.keep);
    referee.pay(move.pay);
  }
  return referee.round();
}

}  // namespace cardgame::n_plus_one
