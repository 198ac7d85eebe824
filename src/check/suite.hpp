// The deals that a solution must pass.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "games/game.hpp"

namespace cardgame::check {

// Its deals stand for a judge's own tests, so they decide the partial marks under every seed.
inline constexpr std::uint64_t judges_seed = 1;

struct Smaller {
  bool operator()(const Deal& first, const Deal& second) const { return is_smaller(first, second); }
};
using DealSet = std::set<Deal, Smaller>;

// Deals with their answers, worked out once.
struct Suite {
  Suite(const Game& game, std::vector<Deal> all);

  void put_first(const Deal& deal, Score answer) {
    deals.insert(deals.begin(), deal);
    answers.insert(answers.begin(), answer);
  }

  std::vector<Deal> deals;
  std::vector<Score> answers;
  DealSet marked;  // those that decide the partial marks
};

// Distinct deals, smallest first, so that the first failure is the smallest in the suite.
// More `cases` than usual draw further random deals; fewer are an even sample of the usual ones.
// `own` deals come on top of that count.
Suite make_suite(const Game& game, std::uint64_t seed,
                 std::optional<std::size_t> cases = std::nullopt,
                 const std::vector<Deal>& own = {});

// A few deals of every size, for a seed that nobody knows beforehand. No table of answers has them.
std::vector<Deal> unforeseen_deals(const Game& game, std::uint64_t seed);

}  // namespace cardgame::check
