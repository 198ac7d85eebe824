// Shrinking, diagnosis and the choice of style, with lambdas as the solutions.
#include "check/check.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "check/shrink.hpp"

namespace cardgame::check {
namespace {

using Names = std::vector<std::string>;
using Behaviour = std::function<Outcome(const Deal&)>;

class LambdaRunner : public Runner {
 public:
  explicit LambdaRunner(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}

  std::vector<Outcome> run(std::span<const Deal> deals, const Stop& stops) override {
    std::vector<Outcome> outcomes;
    for (const Deal& deal : deals) {
      outcomes.push_back(behaviour_(deal));
      if (stops(outcomes.size() - 1, outcomes.back())) break;
    }
    return outcomes;
  }

 private:
  Behaviour behaviour_;
};

const Game& piles() { return find_game("two-piles"); }
Outcome prints(const std::string& text) { return {.answer = text, .read_input = true}; }
Outcome gives(Score number) { return prints(std::to_string(number)); }
Outcome ends_with(Fault fault) {
  return {.answer = "", .failure = Failure{fault, Error("cause.stack")}, .read_input = true};
}
Outcome right(const Deal& deal) { return gives(piles().best(deal)); }
Outcome one_more(const Deal& deal) { return gives(piles().best(deal) + 1); }

Report report_of(const Behaviour& behaviour, const Game& game = piles()) {
  LambdaRunner runner(behaviour);
  return check(game, make_suite(game, 1), {.program = &runner}, {});
}

Report report_of_both(const Behaviour& as_program, const Behaviour& as_function, Style meant) {
  LambdaRunner program(as_program);
  LambdaRunner function(as_function);
  return check(piles(), make_suite(piles(), 1, 30), {&program, &function, true}, {.style = meant});
}

TEST(Shrink, KeepsOnlyWhatTheFailureNeeds) {
  LambdaRunner runner([](const Deal& deal) {
    const auto& cards = deal.fields[1];
    return std::count(cards.begin(), cards.end(), 777) >= 2 ? one_more(deal) : right(deal);
  });
  Random random(5);
  Deal deal = piles().family("ties")->make(60, random);
  deal.fields[1][11] = deal.fields[1][47] = 777;
  Trial trial(piles(), runner, {});
  const auto& smallest = shrink(trial, *trial.run_until(Stage::testing, std::vector{deal}, fails));
  EXPECT_EQ(smallest.deal, (Deal{{{1, 1}, {777, 777}}}));
  EXPECT_LE(trial.history().size(), 301U);
}

TEST(Shrink, KeepsTheVerdict) {
  LambdaRunner runner(
      [](const Deal& deal) { return deal.size() >= 5 ? ends_with(Fault::crash) : one_more(deal); });
  Random random(5);
  Trial trial(piles(), runner, {});
  const std::vector deals{piles().family("shuffled")->make(30, random)};
  const auto& smallest = shrink(trial, *trial.run_until(Stage::testing, deals, fails));
  EXPECT_EQ(std::pair(smallest.verdict(), smallest.deal.size()),
            std::pair(Verdict::RE, std::size_t{5}));
}

TEST(Diagnose, NamesEveryModel) {
  for (const Game& game : all_games()) {
    for (const Mistake& mistake : game.mistakes.models()) {
      const auto model = [&](const Deal& deal) {
        return gives(game.mistakes.answer(deal, mistake.rules));
      };
      EXPECT_EQ(report_of(model, game).mistakes, Names{std::string(mistake.id)});
    }
  }
}

TEST(Diagnose, GivesNoNameToASlipThatOnlyStartsLikeAModel) {
  const unsigned rules = piles().mistakes.models()[0].rules;
  const auto slip = [&](const Deal& deal) {
    return gives(piles().mistakes.answer(deal, deal.size() < 4 ? rules : 0));
  };
  EXPECT_EQ(report_of(slip).verdict, Verdict::WA);
  EXPECT_EQ(report_of(slip).mistakes, Names{});
}

TEST(Diagnose, NamesSymptomsOnlyOnTheirEvidence) {
  const auto names = [](const Behaviour& behaviour) { return report_of(behaviour).mistakes; };
  const auto unless = [](bool (*applies)(const Deal&), const Outcome& outcome) {
    return [=](const Deal& deal) { return applies(deal) ? outcome : right(deal); };
  };
  EXPECT_EQ(names([](const Deal& deal) { return prints("n? " + right(deal).answer); }),
            Names{"debug-output"});
  EXPECT_EQ(names(unless([](const Deal& deal) { return deal.size() % 2 == 0; }, gives(-1))),
            Names{"marker-leaks"});
  EXPECT_EQ(names([](const Deal&) { return gives(-1); }), Names{});
  EXPECT_EQ(
      names([](const Deal& deal) { return gives(static_cast<std::int16_t>(piles().best(deal))); }),
      Names{});
  EXPECT_EQ(
      names(unless([](const Deal& deal) { return deal.size() > 500; }, ends_with(Fault::stack))),
      Names{"deep-recursion"});
  EXPECT_EQ(
      names(unless([](const Deal& deal) { return deal.size() > 2; }, ends_with(Fault::stack))),
      Names{});
  EXPECT_EQ(
      names(unless([](const Deal& deal) { return deal.size() > 20; }, ends_with(Fault::time))),
      Names{"exponential-time"});
  EXPECT_EQ(
      names(unless([](const Deal& deal) { return deal.size() > 20; }, ends_with(Fault::idle))),
      Names{});
}

TEST(Check, SaysWhenAFailureDoesNotRepeat) {
  int runs = 0;
  const Report report =
      report_of([&](const Deal& deal) { return runs++ == 0 ? one_more(deal) : right(deal); });
  EXPECT_EQ(std::pair(report.verdict, report.repeats), std::pair(Verdict::WA, false));
}

TEST(Style, FollowsTheJudgeAndNotTheBetterResult) {
  const Report program = report_of_both(one_more, right, Style::program);
  EXPECT_EQ(std::pair(program.style, program.verdict), std::pair(Style::program, Verdict::WA));
  EXPECT_EQ(program.notes.at(0).id(), "note.function-passes");
  const Report function = report_of_both(right, one_more, Style::function);
  EXPECT_EQ(std::pair(function.style, function.verdict), std::pair(Style::function, Verdict::WA));
  EXPECT_EQ(function.notes.at(0).id(), "note.program-passes");
  EXPECT_TRUE(report_of_both(one_more, one_more, Style::program).notes.empty());
}

TEST(Style, PassesOverWhatTheFileIsNot) {
  const auto leftover_main = [](const Deal&) { return Outcome{"7"}; };
  const auto silent = [](const Deal&) { return Outcome{""}; };
  const auto absent = [](const Deal&) { return ends_with(Fault::no_function); };
  EXPECT_EQ(report_of_both(leftover_main, right, Style::program).verdict, Verdict::AC);
  EXPECT_EQ(report_of_both(right, absent, Style::function).verdict, Verdict::AC);
  EXPECT_EQ(report_of_both(leftover_main, absent, Style::program).verdict, Verdict::WA);
  EXPECT_EQ(report_of_both(silent, absent, Style::program).verdict, Verdict::CE);
}

}  // namespace
}  // namespace cardgame::check
