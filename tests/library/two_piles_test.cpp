#include "cardgame/two_piles.hpp"

#include <array>
#include <future>

#include "library/property.hpp"

namespace cardgame::two_piles {
namespace {

constexpr std::array all_methods{Method::automatic, Method::exhaustive, Method::memo,
                                 Method::table};

bool empties_a_pile(const Deal& deal, const std::vector<Move>& moves) {
  const auto others = [&](Move move) {
    return moves.size() - std::count(moves.begin(), moves.end(), move);
  };
  return others(Move::right) == deal.left().size() || others(Move::left) == deal.right().size();
}

bool solves(const Deal& deal, Method method, std::int64_t answer) {
  const std::vector<Move> moves = best_moves(deal, {method});
  return best_score(deal, {method}) == answer && replay(deal, moves) == answer &&
         empties_a_pile(deal, moves);
}

TEST(TwoPiles, GivesTheJudgesAnswers) {
  for (const Method method : all_methods) {
    EXPECT_TRUE(solves({{3, 2, 5}, {2, 4, 1}}, method, 7));
    EXPECT_TRUE(solves({{1, 2, 3, 4}, {4, 1, 2, 3}}, method, 6));
    EXPECT_TRUE(solves({{3, 5, 2, 1}, {6, 1, 6, 4}}, method, 1));
  }
}

TEST(TwoPiles, EveryMethodAgreesWithExhaustiveOnAllTinyDeals) {
  for (const auto& [size, highest] : {std::pair{1, 2}, {2, 4}, {3, 6}, {4, 3}}) {
    for (std::vector<int> cards(std::size_t{2} * size, 1);;) {
      const Deal deal({cards.begin(), cards.begin() + size}, {cards.begin() + size, cards.end()});
      const std::int64_t answer = best_score(deal, {Method::exhaustive});
      for (const Method method : all_methods) {
        ASSERT_TRUE(solves(deal, method, answer)) << testing::PrintToString(cards);
      }
      auto digit = cards.begin();
      for (; digit != cards.end() && *digit == highest; ++digit) *digit = 1;
      if (digit == cards.end()) break;
      ++*digit;
    }
  }
}

TEST(TwoPiles, MethodsAgreeOnLargerDeals) {
  expect_property([] {
    const int size = any_between(1, 120);
    const auto pile = [&] {
      const int highest = *rc::gen::element(3, 50, 2000, 1'000'000'000);
      std::vector<int> cards(size);
      for (int& card : cards) card = any_between(1, highest);
      return cards;
    };
    const Deal deal{pile(), pile()};
    const std::int64_t answer = best_score(deal, {Method::table});
    for (const Method method : {Method::automatic, Method::memo, Method::table}) {
      RC_ASSERT(solves(deal, method, answer));
    }
  });
}

TEST(TwoPiles, RefusesInvalidDeals) {
  EXPECT_THROW(Deal({}, {}), Error);
  EXPECT_THROW(Deal({1}, {1, 2}), Error);
  EXPECT_THROW(Deal({0}, {1}), Error);
  EXPECT_THROW(Deal({1}, {1'000'000'001}), Error);
  EXPECT_THROW(Deal(std::vector<int>(1'000'001, 1), std::vector<int>(1'000'001, 1)), Error);
}

TEST(TwoPiles, SlowMethodsHaveLimits) {
  const auto of_size = [](std::size_t size) {
    return Deal(std::vector<int>(size, 1), std::vector<int>(size, 1));
  };
  EXPECT_THROW((void)best_score(of_size(13), {Method::exhaustive}), Error);
  EXPECT_THROW((void)best_moves(of_size(5001), {Method::table}), Error);
  EXPECT_EQ(best_score(of_size(2000), {Method::memo}), 0);
}

TEST(TwoPiles, RefereeSaysWhichMoveIsIllegalInBothLanguages) {
  const Deal deal({3, 2, 5}, {2, 4, 1});
  EXPECT_EQ(replay(deal, {Move::right}), 2);
  EXPECT_THROW(replay(deal, std::vector(4, Move::left)), IllegalMove);
  EXPECT_THROW(replay({{2}, {2}}, {Move::right}), IllegalMove);
  try {
    replay(deal, {Move::right, Move::right});
    FAIL();
  } catch (const IllegalMove& illegal) {
    EXPECT_EQ(illegal.number(), 2U);
    EXPECT_EQ(illegal.id(), "illegal.not-lower");
    EXPECT_EQ(illegal.arguments(), (std::vector<std::string>{"4", "3"}));
    EXPECT_EQ(illegal.message(Language::english), illegal.what());
    EXPECT_NE(illegal.message(Language::korean).find("오른쪽 카드(4)"), std::string::npos);
  }
}

TEST(Threads, ManyCallersShareOneDeal) {
  std::vector<int> cards(600);
  for (std::size_t at = 0; at < cards.size(); ++at) cards[at] = static_cast<int>(at * 37 % 101) + 1;
  const Deal deal(cards, {cards.rbegin(), cards.rend()});
  const std::int64_t answer = best_score(deal, {Method::table});
  std::array<std::future<bool>, 4> callers;
  for (auto& caller : callers) {
    caller =
        std::async(std::launch::async, [&] { return solves(deal, Method::automatic, answer); });
  }
  for (auto& caller : callers) EXPECT_TRUE(caller.get());
}

}  // namespace
}  // namespace cardgame::two_piles
