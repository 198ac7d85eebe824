// The public functions: check the limits, then call the method.
#include <utility>

#include "games/n_plus_one/methods.hpp"
#include "text/limits.hpp"
#include "text/messages.hpp"

namespace cardgame::n_plus_one {
namespace {

constexpr int exhaustive_limit = 36;  // a few seconds

Deck deck_of(const Deal& deal) { return {deal.coin(), deal.cards()}; }

}  // namespace

std::vector<Move> best_moves(Deck deck, const Options& options) {
  if (options.method == Method::greedy) return greedy_moves(deck);
  if (deck.size() > exhaustive_limit) {
    throw text::error("deal.method-limit", exhaustive_limit, deck.size());
  }
  return exhaustive_moves(deck);
}

int best_round(Deck deck, const Options& options) {
  const std::size_t paid = options.method == Method::greedy
                               ? greedy_prices(deck, deck.first_hand(), 1).size()
                               : best_moves(deck, options).size();
  return static_cast<int>(paid) + 1;
}

Deal::Deal(int coin, std::vector<int> cards) : coin_(coin), cards_(std::move(cards)) {
  validate({coin_, cards_}, max_cards, max_value);
}

int best_round(const Deal& deal, const Options& options) {
  return best_round(deck_of(deal), options);
}

std::vector<Move> best_moves(const Deal& deal, const Options& options) {
  return best_moves(deck_of(deal), options);
}

int replay(const Deal& deal, const std::vector<Move>& moves) {
  return replay(deck_of(deal), moves);
}

}  // namespace cardgame::n_plus_one
