// Two piles as a Game. Each part has its own file.
#pragma once

#include "games/game.hpp"
#include "games/two_piles/rules.hpp"

namespace cardgame::two_piles::parts {

using cardgame::Deal;  // not the public struct of the library

inline constexpr std::size_t judge_size = 2000;
inline constexpr int judge_card = 2000;

inline Piles piles_of(const Deal& deal) { return {deal.fields[0], deal.fields[1]}; }
inline Deal deal_of(std::vector<int> left, std::vector<int> right) {
  return {{std::move(left), std::move(right)}};
}

// game.cpp
Game game();
std::string name_of(Move move);
Move move_named(std::string_view word);   // throws Error
Moves read_moves(std::string_view line);  // throws Error

// plain_form.cpp
text::Draft read_plain(text::NumberLines& input);

// deals.cpp, shrink.cpp, mistakes.cpp
Dealer dealer();
std::vector<SlowMistake> slow_mistakes();
std::vector<Deal> smaller(const Deal& deal);
Mistakes mistakes();
Score sum_below(std::span<const int> cards, int bound);

// lesson.cpp, method.cpp, picture.cpp
Teacher teacher();
WorkedMethod method(const Deal& deal, bool is_forward, Translator say);
inline std::string title_of(Move move, Translator say) {
  return say("two-piles.move." + name_of(move));
}
std::string draw(const Deal& deal, const BestGame& best, std::string_view method, Translator say);

}  // namespace cardgame::two_piles::parts

namespace cardgame::two_piles::tables {

using cardgame::Deal;

// The parts of its Tutor.
std::vector<Deal> study_deals();
std::optional<TableReview> review(const Traced& shown, std::span<const Traced> studies);
std::optional<Sighting> sight(const Traced& run);

}  // namespace cardgame::two_piles::tables
