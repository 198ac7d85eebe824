// n + 1 as a Game. Each part has its own file.
#pragma once

#include "games/game.hpp"
#include "games/n_plus_one/rules.hpp"

namespace cardgame::n_plus_one::parts {

using cardgame::Deal;  // not the public struct of the library

inline constexpr std::size_t judge_size = 996;
inline constexpr std::size_t size_step = 6;

inline Deck deck_of(const Deal& deal) { return {deal.fields[0][0], deal.fields[1]}; }
inline Deal deal_of(int coin, std::vector<int> cards) { return {{{coin}, std::move(cards)}}; }

// Moves in words. A round may be typed in halves, so either may be absent.
struct Words {
  std::optional<std::vector<int>> keep;
  std::optional<std::array<int, 2>> pay;
};

// game.cpp
Game game();
Words read_words(std::string_view line);  // throws Error
std::string written(const Words& words);
Move move_of(std::string_view line);  // throws Error

// plain_form.cpp
text::Draft read_plain(text::NumberLines& input);

// deals.cpp, shrink.cpp, mistakes.cpp
Dealer dealer();
std::vector<SlowMistake> slow_mistakes();
std::vector<Deal> smaller(const Deal& deal);
// The same deck with its pairs numbered 1, 2, ... as they first appear.
std::vector<int> renumbered(std::span<const int> cards);
Mistakes mistakes();

// lesson.cpp, method.cpp, position.cpp, picture.cpp
Teacher teacher();
WorkedMethod method(const Deal& deal, bool is_forward, Translator say);
Companion companion(const Deal& deal, const trace::Trace& trace, Translator say);
// For each card, the round in which the moves pay it, or 0.
std::vector<int> rounds_paid(Deck deck, const Moves& moves);
Moves read_steps(std::string_view line);
Position position(const Deal& deal, const Moves& steps, Translator say);
std::string draw(const Deal& deal, const BestGame& best, std::string_view method, Translator say);

}  // namespace cardgame::n_plus_one::parts
