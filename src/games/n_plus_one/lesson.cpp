// n + 1 in words: the rounds, why hindsight is legal, why the game ends, and what coins would buy.
#include "games/n_plus_one/methods.hpp"
#include "games/n_plus_one/parts.hpp"
#include "text/limits.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

constexpr std::size_t most_coin_rows = 15;

Table describe(const Deal& deal, const Moves& moves, std::size_t most_rows, Translator say) {
  const Deck deck = deck_of(deal);
  const std::vector<int> paid_in = rounds_paid(deck, moves);
  Table table{"rlllr",
              {{say("n-plus-one.round"), say("n-plus-one.draw"), say("n-plus-one.keep"),
                say("n-plus-one.pay"), say("n-plus-one.coins")}}};
  const RowFilter filter(moves.size(), most_rows);
  int coins = deck.coin;
  for (int round = 1; round <= static_cast<int>(moves.size()); ++round) {
    const Move move = move_of(moves[round - 1]);
    coins -= static_cast<int>(move.keep.size());
    if (!filter.shows(table, round - 1)) continue;
    std::vector<std::string> kept;
    for (const int card : move.keep) {
      kept.push_back(paid_in[card] > round ? say("n-plus-one.for-round", card, paid_in[card])
                                           : std::to_string(card));
    }
    // Past the judge's size, two long notes would not fit one line.
    if (kept.size() == 2 && deal.size() <= judge_size) kept = {kept[0] + ", " + kept[1]};
    table.rows.push_back({std::to_string(round), join(deck.draw(round), " "),
                          kept.empty() ? "-" : kept[0], join(move.pay, " + "),
                          std::to_string(coins)});
    if (kept.size() == 2) table.rows.push_back({"", "", kept[1], "", ""});
  }
  return table;
}

// Nothing if no card is bought ahead of its round.
std::optional<Section> hindsight(Deck deck, const BestGame& best, Translator say) {
  Section section{say("n-plus-one.hindsight"), {say("n-plus-one.hindsight-why")}};
  const std::vector<int> paid_in = rounds_paid(deck, best.moves);
  for (int round = 1; round < best.answer; ++round) {
    for (const int card : deck.draw(round)) {
      if (paid_in[card] <= round) continue;
      section.paragraphs.push_back(
          say("n-plus-one.hindsight-here", card, round, paid_in[card], deck.partner(card)));
      return section;
    }
  }
  return std::nullopt;
}

// `spent[k]` is the least that the first k rounds can cost.
Section ending(Deck deck, int round, const std::vector<int>& spent, Translator say) {
  std::string reason = say("n-plus-one.ends-pairs", round, round - 1);
  if (round == deck.last_round()) {
    reason = say("n-plus-one.ends-deck", round);
  } else if (round < static_cast<int>(spent.size())) {
    reason = say("n-plus-one.ends-coins", round, spent[round] - spent[round - 1],
                 deck.coin - spent[round - 1]);
  }
  return {say("n-plus-one.ending"), {reason}};
}

Section by_coins(Deck deck, const std::vector<int>& spent, Translator say) {
  Table table{"rrl", {{say("n-plus-one.coins-given"), say("n-plus-one.round"), ""}}};
  // Free pairs can follow a dear one, so several rounds may share one cost: take the last of each.
  std::vector<std::size_t> paid_counts;
  for (std::size_t paid = 0; paid < spent.size(); ++paid) {
    if (paid + 1 == spent.size() || spent[paid + 1] > spent[paid]) paid_counts.push_back(paid);
  }
  const RowFilter filter(paid_counts.size(), most_coin_rows);
  for (std::size_t row = 0; row < paid_counts.size(); ++row) {
    if (!filter.shows(table, row)) continue;
    const std::size_t paid = paid_counts[row];
    const bool last = paid + 1 == spent.size();
    const int low = spent[paid];
    const int high = last ? max_value : spent[paid + 1] - 1;
    std::string coins = std::to_string(low);
    if (high > low) coins += last ? "+" : "-" + std::to_string(high);
    const bool here = deck.coin >= low && deck.coin <= high;
    table.rows.push_back(
        {coins, std::to_string(paid + 1), here ? say("n-plus-one.this-deal") : ""});
  }
  return {say("n-plus-one.by-coins"), {}, table};
}

// With fewer coins the greedy pays a prefix of these pairs, so one pass serves every number.
std::vector<int> least_spent(Deck deck) {
  std::vector<int> spent{0};
  for (const int price : greedy_prices({max_value, deck.cards}, deck.first_hand(), 1)) {
    spent.push_back(spent.back() + price);
  }
  return spent;
}

std::vector<Section> explain(const Deal& deal, const BestGame& best, std::string_view /*method*/,
                             Translator say) {
  const Deck deck = deck_of(deal);
  const std::vector<int> spent = least_spent(deck);
  std::vector sections{ending(deck, static_cast<int>(best.answer), spent, say)};
  if (const auto section = hindsight(deck, best, say)) sections.push_back(*section);
  sections.push_back(by_coins(deck, spent, say));
  return sections;
}

std::string summarize(const Deal& deal, Translator say) {
  const Deck deck = deck_of(deal);
  return say("n-plus-one.summary", deck.size(), deck.coin, first_few(deck.first_hand()),
             deck.size() + 1);
}

// Only the answer is known, and not what the code did in that round.
std::string parting(const Deal& deal, Score answer, Translator say) {
  const Deck deck = deck_of(deal);
  const std::vector<Move> moves = greedy_moves(deck);
  const int best = static_cast<int>(moves.size()) + 1;
  if (answer == 0) return say("n-plus-one.parts-at-start");
  if (answer > best) {
    return say("n-plus-one.parts-late", best) + " " +
           ending(deck, best, least_spent(deck), say).paragraphs[0];
  }
  const auto [low, high] = moves[answer - 1].pay;
  const int price = greedy_prices(deck, deck.first_hand(), 1)[answer - 1];
  return say("n-plus-one.parts-early", answer, low, high) + " " +
         say("n-plus-one.pair-costs." + std::to_string(price));
}

}  // namespace

std::vector<int> rounds_paid(Deck deck, const Moves& moves) {
  std::vector<int> paid_in(deck.cards.size() + 1);
  int round = 0;
  for (const std::string& line : moves) {
    const auto [low, high] = move_of(line).pay;
    paid_in[low] = paid_in[high] = ++round;
  }
  return paid_in;
}

Teacher teacher() {
  return {.summarize = summarize,
          .describe = describe,
          .explain = explain,
          .draw = draw,
          .parting = parting,
          .method = method,
          .read_steps = read_steps,
          .position = position};
}

}  // namespace cardgame::n_plus_one::parts
