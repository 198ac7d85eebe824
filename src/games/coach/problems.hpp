// A game as checking sees it: a problem with a coach.
#pragma once

#include "check/coach.hpp"
#include "games/game.hpp"

namespace cardgame {

const Problem& problem_of(const Game& game);

Case case_of(const Game& game, const Deal& deal);
Cases cases_of(const Game& game, std::span<const Deal> deals);
Deal deal_of(const Case& one);

Cases make_suite(const Game& game, const Draw& draw);
// None of them was `tried`.
std::vector<Deal> fresh_small_deals(const Game& game, Random& random, std::size_t count,
                                    const Inputs& tried);

check::Findings diagnose(const Game& game, check::Trial& trial, const check::Run& failure,
                         std::size_t confirming_deals);
check::Findings look_ahead(const Game& game, check::Trial& trial);

}  // namespace cardgame
