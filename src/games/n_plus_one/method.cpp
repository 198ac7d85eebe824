// The method in a few steps, and its variables round by round: on their own, and beside a trace.
#include <algorithm>

#include "games/n_plus_one/methods.hpp"
#include "games/n_plus_one/parts.hpp"
#include "trace/values.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

// The start, and then each round as it ends. Coins go when a pair is paid, as in most solutions.
Table rounds_of(Deck deck, Translator say) {
  Table table{"rllllr",
              {{say("n-plus-one.round"), say("n-plus-one.draw"), say("n-plus-one.pay"),
                say("method.hand"), say("method.aside"), say("n-plus-one.coins")}}};
  std::vector<int> hand(deck.first_hand().begin(), deck.first_hand().end());
  std::vector<int> aside;
  int coins = deck.coin;
  const auto add_row = [&](std::string round, std::span<const int> drawn, std::string paid) {
    const auto listed = [](std::span<const int> cards) {
      return cards.empty() ? "-" : join(cards, " ");
    };
    table.rows.push_back({std::move(round), listed(drawn), std::move(paid), listed(hand),
                          listed(aside), std::to_string(coins)});
  };
  add_row(say("method.start"), {}, "-");
  const std::vector<Move> moves = greedy_moves(deck);
  for (int round = 1; round <= std::ssize(moves) + 1; ++round) {
    const auto drawn = round < deck.last_round() ? deck.draw(round) : std::span<const int>();
    aside.insert(aside.end(), drawn.begin(), drawn.end());
    if (round > std::ssize(moves)) {
      add_row(std::to_string(round), drawn, say("n-plus-one.end"));
      break;
    }
    for (const int card : moves[round - 1].pay) {
      std::erase(hand, card);
      coins -= static_cast<int>(std::erase(aside, card));
    }
    add_row(std::to_string(round), drawn, join(moves[round - 1].pay, " + "));
  }
  return table;
}

// The cards, if the value is a collection of different ones.
std::vector<int> cards_in(const trace::Value& value, Deck deck) {
  std::vector<int> cards;
  for (const std::string& text :
       value.cells.size() == 1 ? value.cells[0] : std::vector<std::string>()) {
    const std::int64_t card = trace::number_in(text).value_or(0);
    if (card < 1 || card > deck.size() || std::count(cards.begin(), cards.end(), card) > 0)
      return {};
    cards.push_back(static_cast<int>(card));
  }
  return cards;
}

// The card of the deck that the step read, or put into a collection by ones or twos.
std::optional<int> card_taken(Deck deck, const trace::Trace& trace, const trace::Step& step) {
  std::optional<int> taken;
  for (const bool is_read : {false, true}) {
    const auto& cells = is_read ? step.reads : step.changes;
    for (const trace::Cell& cell : cells) {
      const trace::Value* value = value_called(trace, step, cell.name);
      if (value == nullptr || (!is_read && cells.size() > 2)) continue;
      const std::vector<int> cards = cards_in(*value, deck);
      const bool is_deck =
          std::equal(cards.begin(), cards.end(), deck.cards.begin(), deck.cards.end());
      if (is_deck == is_read && cell.column >= 0 && cell.column < std::ssize(cards))
        taken = cards[cell.column];
    }
  }
  return taken;
}

}  // namespace

std::vector<Section> method(const Deal& deal, bool /*is_forward*/, Translator say) {
  const Deck deck = deck_of(deal);
  return {{say("method.title"),
           {say("method.rounds.state"), say("method.rounds.start"), say("method.rounds.moves"),
            say("method.rounds.end")}},
          {"", {say("method.rounds.working", deck.size() + 1)}, rounds_of(deck, say)}};
}

// A solution has come to the next round when it takes a card that this round draws.
Companion companion(const Deal& deal, const trace::Trace& trace, Translator say) {
  const Deck deck = deck_of(deal);
  Companion beside{rounds_of(deck, say), {}};
  int round = 0;
  for (const trace::Step& step : trace.steps) {
    const std::optional<int> card = card_taken(deck, trace, step);
    if (card && round + 1 < deck.last_round() &&
        std::count(deck.draw(round + 1).begin(), deck.draw(round + 1).end(), *card) > 0) {
      ++round;
    }
    beside.rows.push_back(std::min<std::size_t>(round + 1, beside.rounds.rows.size() - 1));
  }
  return beside;
}

}  // namespace cardgame::n_plus_one::parts
