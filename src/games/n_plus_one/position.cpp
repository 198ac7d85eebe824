// A game of n + 1 in progress. A round is two steps: keep, then pay. O(n).
#include <algorithm>

#include "games/n_plus_one/methods.hpp"
#include "games/n_plus_one/parts.hpp"
#include "text/strings.hpp"

namespace cardgame::n_plus_one::parts {
namespace {

constexpr std::size_t most_pairs_offered = 8;
constexpr std::size_t most_held_shown = 1000;  // any hand of a deck that the page takes

std::vector<int> hand_of(Deck deck, const Referee& referee) {
  std::vector<int> hand;
  for (int card = 1; card <= deck.size(); ++card) {
    if (referee.holds(card)) hand.push_back(card);
  }
  return hand;
}

// The lower card of each pair in the hand.
std::vector<int> pairs_of(Deck deck, const Referee& referee) {
  std::vector<int> pairs = hand_of(deck, referee);
  std::erase_if(pairs, [&](int card) {
    return card > deck.partner(card) || !referee.holds(deck.partner(card));
  });
  return pairs;
}

// The best round once this round's cards are kept. Any pair in the hand is as good as another.
int best_after_keeping(Deck deck, Referee referee) {
  const std::vector<int> pairs = pairs_of(deck, referee);
  if (pairs.empty()) return referee.round();
  referee.pay({pairs[0], deck.partner(pairs[0])});
  const auto prices =
      greedy_prices({referee.coins(), deck.cards}, hand_of(deck, referee), referee.round());
  return referee.round() + static_cast<int>(prices.size());
}

std::vector<Choice> purchases(Deck deck, const Referee& referee, Translator say) {
  const auto drawn = deck.draw(referee.round());
  std::vector<Choice> choices;
  bool can_go_on = false;
  for (const auto& cards :
       {std::vector<int>{}, {drawn[0]}, {drawn[1]}, std::vector<int>{drawn[0], drawn[1]}}) {
    if (static_cast<int>(cards.size()) > referee.coins()) continue;
    Referee next = referee;
    next.keep(cards);
    choices.push_back(
        {written({cards, std::nullopt}),
         std::string(text::trim(say("n-plus-one.type-keep", join(cards, " ")))),
         cards.empty() ? say("n-plus-one.choose-none")
                       : say("n-plus-one.choose-keep", join(cards, ", ")),
         best_after_keeping(deck, next),
         cards.empty() ? say("n-plus-one.why-none") : say("n-plus-one.why-keep", choices[0].best)});
    can_go_on = can_go_on || choices.back().best > referee.round();
  }
  return can_go_on ? choices : std::vector<Choice>();
}

std::vector<Choice> payments(Deck deck, const Referee& referee, Translator say) {
  const int best = best_after_keeping(deck, referee);
  std::vector<Choice> choices;
  for (const int card : pairs_of(deck, referee)) {
    if (choices.size() == most_pairs_offered) break;
    const std::array pair{card, deck.partner(card)};
    choices.push_back({written({std::nullopt, pair}), say("n-plus-one.type-pay", join(pair, " ")),
                       say("n-plus-one.choose-pay", pair[0], pair[1]), best,
                       say("n-plus-one.why-pay")});
  }
  return choices;
}

}  // namespace

Moves read_steps(std::string_view line) {
  const Words words = read_words(line);
  Moves steps;
  if (words.keep) steps.push_back(written({words.keep, std::nullopt}));
  if (words.pay) steps.push_back(written({std::nullopt, words.pay}));
  return steps;
}

Position position(const Deal& deal, const Moves& steps, Translator say) {
  const Deck deck = deck_of(deal);
  Referee referee(deck);
  bool has_kept = false;
  for (const std::string& step : steps) {
    const Words words = read_words(step);
    if (words.keep && has_kept) {
      throw IllegalMove(referee.round(), text::error("illegal.already-kept"));
    }
    if (!has_kept) referee.keep(words.keep.value_or(std::vector<int>()));
    if (words.pay) referee.pay(*words.pay);
    has_kept = !words.pay;
  }

  const int round = referee.round();
  const bool deck_empty = round == deck.last_round();
  Position now;
  now.result = now.best = round;
  now.mark = round;
  if (!deck_empty) now.choices = (has_kept ? payments : purchases)(deck, referee, say);
  for (const Choice& choice : now.choices) now.best = std::max(now.best, choice.best);

  const char* status = deck_empty ? "n-plus-one.status-deck" : "n-plus-one.status-stuck";
  now.status = say(now.choices.empty() ? status : "n-plus-one.status", round, referee.coins(),
                   deck.size() + 1);
  // Cards that can be paid come first, so that a large hand still shows them.
  std::vector<int> hand = hand_of(deck, referee);
  const auto singles = std::stable_partition(
      hand.begin(), hand.end(), [&](int card) { return referee.holds(deck.partner(card)); });
  const auto paired = static_cast<std::size_t>(singles - hand.begin());
  const auto drawn = deck_empty || has_kept ? std::span<const int>() : deck.draw(round);
  const std::size_t to_come = deck_empty ? 0 : 2 * (deck.last_round() - round - 1);
  now.zones = {zone_of(say("n-plus-one.hand"), hand, has_kept ? paired : 0, most_held_shown),
               zone_of(say("n-plus-one.drawn"), drawn, drawn.size()),
               zone_of(say("n-plus-one.deck"), deck.cards.last(to_come), 0)};
  return now;
}

}  // namespace cardgame::n_plus_one::parts
