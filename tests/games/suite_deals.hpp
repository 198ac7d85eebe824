#pragma once

#include "games/coach/problems.hpp"

namespace cardgame {

inline std::vector<Deal> suite_deals(const Game& game, std::uint64_t seed,
                                     std::optional<std::size_t> count = std::nullopt) {
  std::vector<Deal> deals;
  for (const Case& one : make_suite(game, {seed, count})) deals.push_back(deal_of(one));
  return deals;
}

}  // namespace cardgame
