// Two piles as a Game. Each part has its own file.
#pragma once

#include "games/game.hpp"
#include "games/two_piles/rules.hpp"

namespace cardgame::two_piles {

using AnyDeal = cardgame::Deal;

inline constexpr std::size_t judge_size = 2000;
inline constexpr int judge_card = 2000;

inline Piles piles_of(const AnyDeal& deal) { return {deal.fields[0], deal.fields[1]}; }
inline AnyDeal deal_of(std::vector<int> left, std::vector<int> right) {
  return {{std::move(left), std::move(right)}};
}

// game.cpp
Game game();
std::string name_of(Move move);
Move move_named(std::string_view word);  // throws Error

// deals.cpp, shrink.cpp, mistakes.cpp
Dealer dealer();
std::vector<SlowMistake> slow_mistakes();
std::vector<AnyDeal> smaller(const AnyDeal& deal);
Mistakes mistakes();

// lesson.cpp, picture.cpp
Teacher teacher();
std::string draw(const AnyDeal& deal, const BestGame& best, std::string_view method,
                 Translator say);

}  // namespace cardgame::two_piles
