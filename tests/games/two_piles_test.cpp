#include <algorithm>

#include "games/two_piles/methods.hpp"
#include "games/two_piles/parts.hpp"
#include "games/ways.hpp"

namespace cardgame::two_piles::parts {
namespace {

Ways endings_of(const Deal& deal) {
  Referee referee(piles_of(deal));
  const Moves moves = find_game("two-piles").solver.best_game(deal, {}).moves;
  for (const std::string& move : moves) referee.play(move_named(move));
  const auto [left, right] = referee.rest();
  const bool scores = referee.score() > 0;
  return {{"nothing scores", !scores},
          {"the left pile runs out first, after scoring", scores && left.empty() && !right.empty()},
          {"the last move scores the last right card", moves.back() == "right"},
          {"the last left card is needed to score", moves.back() == "right" && left.size() == 1}};
}

Ways ways_of(const Deal& deal) {
  Ways ways = endings_of(deal);
  const auto note = [&](const char* way, bool holds) { ways[way] = ways[way] || holds; };
  Referee referee(piles_of(deal));
  for (const std::string& move : find_game("two-piles").solver.best_game(deal, {}).moves) {
    const auto [left, right] = referee.rest();
    if (deal.size() <= 40 && !referee.can_score()) {
      const Score after_left = best_score({left.subspan(1), right});
      const Score after_both = best_score({left.subspan(1), right.subspan(1)});
      const bool tie = left[0] == right[0];
      note("on a tie, only `left` is best", tie && after_left > after_both);
      note("on a tie, only `both` is best", tie && after_left < after_both);
      note("under a higher right card, only `left` is best", !tie && after_left > after_both);
      note("under a higher right card, only `both` is best", !tie && after_left < after_both);
      note("a card that could score later is given up",
           after_left < after_both && right[0] < *std::max_element(left.begin(), left.end()));
    }
    note("a card scores against one just above it", move == "right" && left[0] == right[0] + 1);
    note("a card scores against one with more digits",
         move == "right" && std::to_string(right[0]) > std::to_string(left[0]));
    note("the highest card beats another", move == "right" && left[0] == judge_card);
    note("the first move scores", move == "right" && left.size() + right.size() == 2 * deal.size());
    referee.play(move_named(move));
  }
  const int highest = *std::max_element(deal.fields[0].begin(), deal.fields[0].end());
  note("every right card scores", referee.score() == sum_below(deal.fields[1], judge_card + 1));
  note("a beatable right card stays buried", referee.score() < sum_below(deal.fields[1], highest));
  note("both piles run out together", referee.rest().left.empty() && referee.rest().right.empty());
  note("the score passes 16 bits", referee.score() > 65535);
  return ways;
}

TEST(TwoPiles, TheSuiteHoldsManyDealsOfEachWay) {
  expect_many_of_each(find_game("two-piles"), ways_of, 1, 8);
}

TEST(TwoPiles, TheLargestDealsEndInEveryWay) {
  expect_many_of_each(find_game("two-piles"), endings_of, judge_size, 1);
}

TEST(TwoPiles, MistakesGiveTheirKnownAnswers) {
  expect_answers(find_game("two-piles"), {{"ties-score", {0, 1}},
                                          {"sum-below-max", {0, 1}},
                                          {"unreachable-states", {0, 1}},
                                          {"no-left-move", {2, 1}},
                                          {"no-both-move", {1, 0}},
                                          {"one-ending-only", {1, 0}},
                                          {"greedy-next-higher", {2, 1}},
                                          {"greedy-both-on-tie", {1, 0}},
                                          {"cards-as-text", {2, 0}}});
}

}  // namespace
}  // namespace cardgame::two_piles::parts
