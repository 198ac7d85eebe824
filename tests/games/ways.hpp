// What each game's own tests share.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/suite_deals.hpp"

namespace cardgame {

// For each way in which a game can go or end: is this deal one of them?
using Ways = std::map<std::string, bool>;

// The default suite must hold at least `least` deals of each way, whatever the seed.
inline void expect_many_of_each(const Game& game, Ways (*ways_of)(const Deal&),
                                std::size_t smallest, int least) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    std::map<std::string, int> counts;
    for (const Deal& deal : suite_deals(game, seed)) {
      if (deal.size() < smallest) continue;
      for (const auto& [way, holds] : ways_of(deal)) counts[way] += holds ? 1 : 0;
    }
    ASSERT_FALSE(counts.empty());
    for (const auto& [way, count] : counts) EXPECT_GE(count, least) << way << ", seed " << seed;
  }
}

// The right answer and the mistake's, on its smallest deal.
inline void expect_answers(const Game& game,
                           const std::map<std::string_view, std::pair<Score, Score>>& answers) {
  for (const Mistake& mistake : game.mistakes.models()) {
    const Deal& deal = mistake.smallest;
    EXPECT_EQ(std::pair(game.best(deal), game.mistakes.answer(deal, mistake.rules)),
              answers.at(mistake.id))
        << mistake.id;
  }
}

}  // namespace cardgame
