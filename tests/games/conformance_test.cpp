// What every game must do.
#include <gtest/gtest.h>

#include <algorithm>

#include "games/explanation.hpp"
#include "games/suite_deals.hpp"
#include "text/json.hpp"

namespace cardgame {
namespace {

class EveryGame : public testing::TestWithParam<std::size_t> {
 protected:
  // The best result by trying every choice, with no help from their values.
  Score search(const Deal& deal, Moves& steps) const {
    const Position now = game.teacher.position(deal, steps, {});
    Score best = now.result;
    for (const Choice& choice : now.choices) {
      steps.push_back(choice.step);
      const Score reached = search(deal, steps);
      steps.pop_back();
      EXPECT_EQ(choice.best, reached) << argument_form(game.shape, deal);
      best = std::max(best, reached);
    }
    EXPECT_EQ(now.best, best);
    return best;
  }

  const Game& game = all_games()[GetParam()];
  Random random{7};
};

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, testing::Range<std::size_t>(0, all_games().size()));

TEST_P(EveryGame, SuiteIsWithinTheJudgesLimitsAndItsGamesReplay) {
  const std::vector<Deal> suite = suite_deals(game, 1);
  EXPECT_TRUE(std::is_sorted(suite.begin(), suite.end(), is_smaller));
  EXPECT_EQ(suite.back().size(), game.dealer.judge_size);
  for (const Deal& deal : suite) {
    ASSERT_NO_THROW(game.solver.validate(deal, Limits::judge));
    EXPECT_EQ(game.solver.replay(deal, game.solver.best_game(deal, {}).moves), game.best(deal));
  }
}

TEST_P(EveryGame, AModelWithNoMistakeIsRight) {
  for (const Deal& deal : suite_deals(game, 3)) {
    ASSERT_EQ(game.mistakes.answer(deal, 0), game.best(deal));
  }
}

TEST_P(EveryGame, EachMistakeShowsOnItsSmallestDealAndOnManyMore) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    const std::vector<Deal> suite = suite_deals(game, seed);
    for (const Mistake& mistake : game.mistakes.models()) {
      const auto shows = [&](const Deal& deal) {
        return deal.size() <= 50 && game.mistakes.answer(deal, mistake.rules) != game.best(deal);
      };
      EXPECT_TRUE(shows(mistake.smallest)) << mistake.id;
      EXPECT_GE(std::count_if(suite.begin(), suite.end(), shows), 8) << mistake.id;
    }
  }
}

// A student is told to rule a mistake out by this deal.
TEST_P(EveryGame, TheDealShownForAMistakeExposesEachOfItsModels) {
  for (const Mistake& shown : game.mistakes.first_models()) {
    for (const Mistake& model : game.mistakes.models()) {
      if (model.id != shown.id) continue;
      EXPECT_NE(game.mistakes.answer(shown.smallest, model.rules), game.best(shown.smallest))
          << model.id;
    }
  }
}

TEST_P(EveryGame, SuiteHasTheSizeAskedFor) {
  for (const std::size_t cases : {1, 5, 100, 1500}) {
    EXPECT_EQ(suite_deals(game, 1, cases).size(), cases);
  }
  EXPECT_NE(suite_deals(game, 1), suite_deals(game, 2));
}

TEST_P(EveryGame, FamiliesReadBackInEveryForm) {
  for (const Family& family : game.dealer.families) {
    for (const std::size_t steps : {1, 2, 7, 900}) {
      const Deal deal = family.make(steps * game.shape.size_step, random);
      for (const std::string& text : {plain_form(game.shape, deal), argument_form(game.shape, deal),
                                      json_line(json_of(game.shape, deal))}) {
        EXPECT_EQ(game.reader(text::source_of(text), text::ReadMode::whole).read().deal, deal);
      }
    }
  }
}

TEST_P(EveryGame, ShrinkingKeepsDealsValid) {
  for (const Deal& deal : suite_deals(game, 1, 60)) {
    for (const Deal& smaller : game.dealer.smaller(deal)) {
      EXPECT_LE(smaller.size(), deal.size());
      ASSERT_NO_THROW(game.solver.validate(smaller, Limits::judge));
    }
  }
}

TEST_P(EveryGame, HintsAreOptimalFromEveryPosition) {
  for (int count = 0; count < 25; ++count) {
    const Deal deal = game.dealer.play_deal(game.shape.size_step == 1 ? 4 : 12, random);
    Moves steps;
    EXPECT_EQ(search(deal, steps), game.best(deal));
  }
}

TEST_P(EveryGame, ExplanationsAndPicturesStayBounded) {
  for (const std::size_t size : {6, 12, 36, 300, 6000}) {
    const Deal deal = game.dealer.play_deal(size, random);
    const BestGame best = game.solver.best_game(deal, {});
    std::size_t rows = 0;
    for (const Section& section : explain(game, deal, best, "auto", {})) {
      rows += section.paragraphs.size() + section.table.rows.size();
    }
    EXPECT_LT(rows, 90U);
    EXPECT_LT(game.teacher.draw(deal, best, "auto", {}).size(), 600'000U);
  }
}

}  // namespace
}  // namespace cardgame
