// The method in a few steps, and its variables round by round: on their own, and beside a trace.
#include <algorithm>
#include <map>
#include <set>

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
std::set<int> cards_in(const trace::Value& value, Deck deck) {
  const std::vector<int> numbers = numbers_in(value);
  std::set<int> cards(numbers.begin(), numbers.end());
  std::erase_if(cards, [&](int card) { return card < 1 || card > deck.size(); });
  return cards.size() == numbers.size() ? cards : std::set<int>();
}

// Those that by ones or twos came into a collection or left it, and the last that the step read
// from a list of the cards to draw. `held` is what each name had before.
std::vector<int> cards_taken(Deck deck, const trace::Trace& trace, const trace::Step& step,
                             std::map<std::string, std::set<int>>& held) {
  std::vector<int> taken;
  const auto to_draw = deck.cards.subspan(deck.first_hand().size());
  for (const trace::Cell& cell : step.reads) {
    const trace::Value* value = value_called(trace, step, cell.name);
    const std::vector<int> list = value != nullptr ? numbers_in(*value) : std::vector<int>();
    if (std::search(list.begin(), list.end(), to_draw.begin(), to_draw.end()) != list.end() &&
        cell.column >= 0 && cell.column < std::ssize(list)) {
      taken = {list[cell.column]};
    }
  }
  for (const trace::Variable& variable : step.variables()) {
    const std::set<int> now = cards_in(trace.values[variable.value], deck);
    const std::set<int> before = std::exchange(held[variable.name], now);
    std::vector<int> moved;
    std::set_symmetric_difference(now.begin(), now.end(), before.begin(), before.end(),
                                  std::back_inserter(moved));
    if (moved.size() <= 2) taken.insert(taken.end(), moved.begin(), moved.end());
  }
  return taken;
}

}  // namespace

WorkedMethod method(const Deal& deal, bool /*is_forward*/, Translator say) {
  const Deck deck = deck_of(deal);
  return {{say("method.title"),
           {say("method.rounds.state"), say("method.rounds.start"), say("method.rounds.moves"),
            say("method.rounds.end")}},
          {"", {say("method.rounds.working", deck.size() + 1)}, rounds_of(deck, say)}};
}

// A solution has come to the next round when it takes a card that this round draws.
Companion companion(const Deal& deal, const trace::Trace& trace, Translator say) {
  constexpr std::size_t most_lines_of_a_scan = 3;
  const Deck deck = deck_of(deal);
  Companion beside{rounds_of(deck, say), {}};
  std::map<std::string, std::set<int>> held;
  std::set<std::size_t> lines;  // since the first card
  int round = 0;
  for (const trace::Step& step : trace.steps) {
    const std::vector<int> taken = cards_taken(deck, trace, step, held);
    const auto next = round + 1 < deck.last_round() ? deck.draw(round + 1) : std::span<const int>();
    if (std::find_first_of(taken.begin(), taken.end(), next.begin(), next.end()) != taken.end())
      ++round;
    if (round > 0) lines.insert(step.line);
    beside.rows.push_back(std::min<std::size_t>(round + 1, beside.rounds.rows.size() - 1));
    // So short a loop through the whole deck only copies it, or notes where each card lies.
    if (round + 1 == deck.last_round() && lines.size() <= most_lines_of_a_scan) {
      round = 0;
      lines.clear();
      std::fill(beside.rows.begin(), beside.rows.end(), 1);
    }
  }
  if (round == 0) beside.rows.clear();  // its way of drawing was not seen, so no round is marked
  return beside;
}

}  // namespace cardgame::n_plus_one::parts
