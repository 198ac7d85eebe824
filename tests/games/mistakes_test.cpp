#include <gtest/gtest.h>

#include <map>

#include "judge/suite.hpp"

namespace cardgame {
namespace {

TEST(Mistakes, EachModelIsWrongOnItsSmallestDeal) {
  const std::map<std::string_view, std::pair<Score, Score>> right_and_wrong{
      {"ties-score", {0, 1}},         {"sum-below-max", {0, 1}},
      {"unreachable-states", {0, 1}}, {"no-left-move", {2, 1}},
      {"no-both-move", {1, 0}},       {"one-ending-only", {1, 0}},
      {"greedy-next-higher", {2, 1}}, {"decide-now", {3, 2}},
      {"buys-eagerly", {3, 2}},       {"stops-on-empty-hand", {3, 2}},
      {"plays-past-deck", {3, 4}},    {"dear-pair-first", {4, 3}},
      {"hand-of-six", {2, 1}},        {"counts-paid-rounds", {1, 0}}};
  for (const Game& game : all_games()) {
    for (const Mistake& mistake : game.mistakes.models()) {
      const Deal& deal = mistake.smallest;
      EXPECT_EQ(std::pair(game.best(deal), game.mistakes.answer(deal, mistake.rules)),
                right_and_wrong.at(mistake.id))
          << mistake.id;
    }
  }
}

TEST(Mistakes, AModelWithNoneIsRight) {
  for (const Game& game : all_games()) {
    for (const Deal& deal : judge::make_suite(game, 3)) {
      ASSERT_EQ(game.mistakes.answer(deal, 0), game.best(deal));
    }
  }
}

}  // namespace
}  // namespace cardgame
