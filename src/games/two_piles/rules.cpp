#include "games/two_piles/rules.hpp"

#include <algorithm>

#include "text/limits.hpp"
#include "text/messages.hpp"

namespace cardgame::two_piles {
namespace {

void validate_pile(std::span<const int> pile, std::size_t field, std::size_t most_cards,
                   int highest_card) {
  const char* name = field == 0 ? "left" : "right";
  if (pile.empty() || pile.size() > most_cards) {
    throw DealError(field, 0, text::error("deal.pile-size", name, pile.size(), most_cards));
  }
  const auto bad = std::find_if(pile.begin(), pile.end(),
                                [&](int card) { return card < 1 || card > highest_card; });
  if (bad != pile.end()) {
    const auto index = static_cast<std::size_t>(bad - pile.begin());
    throw DealError(field, index,
                    text::error("deal.card-range", name, index + 1, *bad, highest_card));
  }
}

}  // namespace

void validate(Piles piles, std::size_t most_cards, int highest_card) {
  validate_pile(piles.left, 0, most_cards, highest_card);
  validate_pile(piles.right, 1, most_cards, highest_card);
  if (piles.left.size() != piles.right.size()) {
    throw DealError(1, 0, text::error("deal.uneven", piles.left.size(), piles.right.size()));
  }
}

void Referee::play(Move move) {
  if (over()) throw IllegalMove(moves_played_ + 1, text::error("illegal.pile-empty"));
  if (move == Move::right) {
    if (!can_score()) {
      throw IllegalMove(moves_played_ + 1,
                        text::error("illegal.not-lower", rest_.right[0], rest_.left[0]));
    }
    score_ += rest_.right[0];
  }
  if (move != Move::right) rest_.left = rest_.left.subspan(1);
  if (move != Move::left) rest_.right = rest_.right.subspan(1);
  ++moves_played_;
}

Score replay(Piles piles, const std::vector<Move>& moves) {
  Referee referee(piles);
  for (const Move move : moves) referee.play(move);
  return referee.score();
}

}  // namespace cardgame::two_piles
