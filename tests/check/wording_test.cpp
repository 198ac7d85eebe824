// What a report says, and how much of it each level reveals.
#include <gmock/gmock.h>

#include "check/scripted_host.hpp"
#include "report/parts.hpp"

namespace cardgame::scripted {
namespace {

using testing::HasSubstr;
using testing::Not;

void expect_words(const Script& script, const char* present, const char* absent) {
  EXPECT_THAT(judged(script).text(),
              AllOf(testing::HasSubstr(present), testing::Not(testing::HasSubstr(absent))));
}

Script returning(const Behaviour& function) {
  return {.function = function, .game = &deck(), .judges = Style::function};
}

TEST(Wording, OfAnAnswerThatIsNoNumber) {
  expect_words(returning([](const Call& call) {
                 return JobResult{.output = right(call).output, .files = {{"answer.txt", "None"}}};
               }),
               "must return it", "best game");
  expect_words(returning([](const Call&) { return prints("None"); }), "without returning",
               "must return it");
  expect_words(returning([](const Call& call) { return prints(right(call).output + ".0"); }),
               "no decimal point.", "best game");
  expect_words(returning([](const Call&) { return prints("'5'"); }), "returned a string",
               "best game");
  expect_words({[](const Call&) { return prints(""); }}, "printed no answer", "best game");
}

TEST(Wording, OfAnAnswerThatSaysNothingOfTheGame) {
  expect_words({[](const Call&) { return gives(0); }}, "It gave 0 on every deal", "best game");
  expect_words({right_unless([](const Call& call) { return call.size() % 3 == 1; }, gives(-1))},
               "A marker comes out", "best game");
  expect_words({[](const Call& call) { return prints("9" + right(call).output); }},
               "none of the official", "legal game");
}

TEST(Wording, LeadsWithTheCaseAndThenOneCause) {
  EXPECT_THAT(judged({making("ties-score")}).text(),
              testing::StartsWith("WA (wrong answer) The smallest failing deal found 1 1 1 "
                                  "Right answer: 0 Your answer: 1 The mistake: Equal cards score"));
  expect_words({making("ties-score")}, "strictly lower", "To mend");
  expect_words({making("no-left-move")}, "never goes alone", "lower than the best game");
  expect_words({one_more}, "higher than any legal game", "The mistake");
}

TEST(Wording, TellsTheRoundInWhichAnAnswerPartsFromTheBestGame) {
  const auto told = [](Score answer) {
    const Deal deal{{{1}, {1, 6, 2, 3, 5, 4}}};
    return judged_on(deal, returning([=](const Call&) { return gives(answer); })).text();
  };
  EXPECT_THAT(told(0), HasSubstr("every game starts in round 1"));
  EXPECT_THAT(told(1),
              HasSubstr("in round 1, but the best game pays 1 + 6 there. Both are in the"));
  EXPECT_THAT(told(3), HasSubstr("goes past round 2, where even the best game ends. The coins"));
}

TEST(Wording, CountsTheTestsThatPassedEitherWay) {
  const Cases& suite = usual_suite(piles());
  const auto fails_fourth = [&](const Call& call) {
    return call.deal == deal_of(suite[3]) ? one_more(call) : right(call);
  };
  expect_words({fails_fourth}, "Tests passed before the first failure, smallest first: 3.", "seed");
  EXPECT_THAT(judged({right}).text(),
              HasSubstr("Tests passed: all " + std::to_string(suite.size()) + ". Longest time"));
}

TEST(Wording, GivesAPassItsTimeInABrowserToo) {
  expect_words({.program = right, .host = browser}, "Longest time in this browser", "Most memory");
}

TEST(Wording, GivesBaekjoonsMarksOnlyUnderBaekjoon) {
  const Behaviour slip = right_unless([](const Call& call) { return call.size() > 30; }, gives(0));
  expect_words({slip}, "worth 64 marks on Baekjoon", "deals of up to");
  expect_words({.function = slip, .judges = Style::function}, "Tests passed before", "marks");
}

TEST(Wording, FitsAdviceToTheProblemAndTheLanguage) {
  const auto advice = [](const Game& game, const char* language, const char* id) {
    const Report report({}, {.language = language});
    return check::Wording(problem_of(game), report, {})(id);
  };
  EXPECT_THAT(advice(deck(), "C", "mistake.out-of-bounds.fix"), HasSubstr("so end the game"));
  EXPECT_THAT(advice(piles(), "C", "mistake.out-of-bounds.fix"), Not(HasSubstr("deck")));
  EXPECT_THAT(advice(piles(), "Python", "report.decimal"), HasSubstr("divide with //"));
  EXPECT_THAT(advice(piles(), "Java", "mistake.deep-recursion.fix"), Not(HasSubstr("sys.")));
}

TEST(Wording, OfATimeOut) {
  expect_words({[](const Call&) { return ends(Ending::time); }}, "a loop that never ends",
               "time grew");
  expect_words(
      {right_unless([](const Call& call) { return call.size() > 600; }, ends(Ending::time))},
      "1030 > 1", "never ends");
  expect_words({[](const Call&) { return ends(Ending::output); }}, "a loop that never ends",
               "time grew");
}

TEST(Wording, OfTheOtherJudgesStyle) {
  expect_words({.program = right, .judges = Style::function}, "Programmers calls", "Baekjoon runs");
  expect_words({.function = right}, "Baekjoon runs", "Programmers calls");
}

TEST(Wording, MarksTheLineOfACrash) {
  expect_words({[](const Call&) { return crashes("at /box/solution.s:5\n"); }},
               "4 | four > 5 | five", "/box");
}

TEST(Wording, NamesAnExceptionBeforeAnyHint) {
  for (const char* errors :
       {"at /box/solution.s:5\n    raise KeyError\nKeyError: 7\n",
        "Exception in thread \"main\" KeyError: 7\n\tat /box/solution.s:5\n"}) {
    EXPECT_THAT(judged({[=](const Call&) { return crashes(errors); }}).text(Reveal::deal),
                AllOf(HasSubstr("exit code 1. KeyError: 7 "), Not(HasSubstr(":5"))));
  }
}

TEST(Wording, HasThreeLevels) {
  const Judged report = judged(returning(making("decide-now")));
  EXPECT_THAT(
      report.text(Reveal::deal),
      AllOf(HasSubstr("Right answer"), Not(HasSubstr("The mistake")), Not(HasSubstr("best game"))));
  EXPECT_THAT(report.text(Reveal::cause), AllOf(HasSubstr("The mistake"), Not(HasSubstr("aside"))));
  EXPECT_THAT(report.text(Reveal::fix), HasSubstr("aside"));
}

TEST(Wording, WorksTheMethodOnTheFailingDeal) {
  EXPECT_THAT(judged({making("no-both-move")}).text(Reveal::fix), HasSubstr("L\\R 2 1 -"));
  EXPECT_THAT(judged(returning(making("counts-paid-rounds"))).text(Reveal::fix),
              HasSubstr("start - - 1 2 - 0"));
}

TEST(Wording, ShowsTheBestGameOnce) {
  const auto games_in = [](const Script& script) {
    const Judged report = judged(script);
    const Sections sections = describe(report.problem, report, {});
    return std::count_if(sections.begin(), sections.end(), [](const Section& section) {
      return !section.table.rows.empty() && section.topic != Topic::answers;
    });
  };
  EXPECT_EQ(games_in({one_more}), 1);
  EXPECT_EQ(games_in({making("ties-score")}), 1);
  EXPECT_EQ(games_in(returning(making("decide-now"))), 1);
  EXPECT_EQ(games_in(returning(one_more)), 1);
}

TEST(Wording, AnOwnDealKeepsItsLineWithTheCause) {
  const Script crashing{[](const Call&) { return crashes("at /box/solution.s:5\n"); }};
  const Judged report = judged_on({{{5}, {4}}}, crashing);
  EXPECT_THAT(report.text(Reveal::deal), Not(HasSubstr("five")));
  EXPECT_THAT(report.text(Reveal::cause), HasSubstr("> 5 | five"));
}

TEST(Wording, ADealBeyondTheLimitsBlamesNothing) {
  const Script crashing{[](const Call&) { return crashes("at /box/solution.s:5\n"); }};
  const Judged report = judged_on({{{2001}, {4}}}, crashing);
  EXPECT_EQ(std::pair(report.verdict(), report.cause.line),
            std::pair(Verdict::RE, std::optional<std::size_t>()));
  EXPECT_THAT(report.text(Reveal::fix),
              AllOf(HasSubstr("beyond the judges' limits"),
                    HasSubstr("is 2001; expected 1 to 2000"), Not(HasSubstr("The method"))));
}

TEST(Wording, GivesEveryFailureTheMethodInBothLanguages) {
  for (const Game& game : all_games()) {
    const Judged report = judged({.program = one_more, .game = &game});
    for (const Language language : {Language::english, Language::korean}) {
      const std::string text = report.text(Reveal::fix, {language});
      EXPECT_GT(text.size(), report.text(Reveal::cause, {language}).size() + 200);
      EXPECT_FALSE(text::contains_any(text, {"method.", "report.", "{0}"})) << text;
    }
  }
}

}  // namespace
}  // namespace cardgame::scripted
