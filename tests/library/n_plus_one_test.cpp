#include "cardgame/n_plus_one.hpp"

#include <algorithm>
#include <numeric>

#include "library/property.hpp"

namespace cardgame::n_plus_one {
namespace {

std::vector<int> one_to(int size) {
  std::vector<int> cards(size);
  std::iota(cards.begin(), cards.end(), 1);
  return cards;
}

bool both_reach(const Deal& deal, int round) {
  const auto reaches = [&](Method method) {
    return best_round(deal, {method}) == round && replay(deal, best_moves(deal, {method})) == round;
  };
  return reaches(Method::greedy) && reaches(Method::exhaustive);
}

TEST(NPlusOne, GivesTheJudgesAnswers) {
  EXPECT_TRUE(both_reach({4, {3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4}}, 5));
  EXPECT_TRUE(both_reach({3, {1, 2, 3, 4, 5, 8, 6, 7, 9, 10, 11, 12}}, 2));
  EXPECT_TRUE(both_reach({2, {5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7}}, 4));
  EXPECT_TRUE(both_reach({10, one_to(18)}, 1));
}

TEST(NPlusOne, GreedyAgreesWithExhaustiveOnAllDecksOfSix) {
  std::vector<int> cards = one_to(6);
  do {
    for (int coin = 0; coin <= 6; ++coin) {
      const Deal deal(coin, cards);
      ASSERT_TRUE(both_reach(deal, best_round(deal, {Method::exhaustive})));
    }
  } while (std::next_permutation(cards.begin(), cards.end()));
}

TEST(NPlusOne, GreedyAgreesWithExhaustiveOnLargerDecks) {
  expect_property([] {
    const int size = 6 * any_between(2, 4);
    std::vector<int> cards = one_to(size);
    for (int at = 1; at < size; ++at) std::swap(cards[at], cards[any_between(0, at)]);
    const Deal deal(any_between(0, size), cards);
    RC_ASSERT(both_reach(deal, best_round(deal, {Method::exhaustive})));
  });
}

TEST(NPlusOne, RefusesInvalidDeals) {
  EXPECT_THROW(Deal(0, {}), Error);
  EXPECT_THROW(Deal(0, one_to(8)), Error);
  EXPECT_THROW(Deal(-1, one_to(6)), Error);
  EXPECT_THROW(Deal(0, {1, 2, 3, 4, 5, 5}), Error);
  EXPECT_THROW(Deal(0, {1, 2, 3, 4, 5, 7}), Error);
  EXPECT_THROW((void)best_round({0, one_to(42)}, {Method::exhaustive}), Error);
}

TEST(NPlusOne, RefereeNamesTheBrokenRule) {
  const auto fault = [](int coin, const std::vector<Move>& moves) -> std::string {
    try {
      return std::to_string(replay({coin, {1, 6, 2, 5, 3, 4}}, moves));
    } catch (const IllegalMove& illegal) {
      return illegal.id() + " " + std::to_string(illegal.number());
    }
  };
  const Move free_pair{{}, {6, 1}};
  EXPECT_EQ(fault(0, {}), "1");
  EXPECT_EQ(fault(0, {free_pair}), "2");
  EXPECT_EQ(fault(0, {free_pair, free_pair}), "illegal.not-held 2");
  EXPECT_EQ(fault(1, {{{2, 5}, {2, 5}}}), "illegal.no-coin 1");
  EXPECT_EQ(fault(2, {{{2, 2}, {1, 6}}}), "illegal.kept-twice 1");
  EXPECT_EQ(fault(2, {free_pair, {{2, 5}, {2, 5}}}), "illegal.not-drawn 2");
  EXPECT_EQ(fault(2, {{{2}, {1, 2}}}), "illegal.wrong-sum 1");
  EXPECT_EQ(fault(2, {{{}, {-5, 12}}}), "illegal.not-held 1");
  EXPECT_EQ(fault(4, {{{2, 5}, {2, 5}}, {{3, 4}, {3, 4}}, free_pair}), "illegal.deck-empty 3");
}

}  // namespace
}  // namespace cardgame::n_plus_one
