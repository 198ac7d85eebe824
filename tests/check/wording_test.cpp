// What a report says, and how much of it each level reveals.
#include <gmock/gmock.h>

#include "check/scripted_host.hpp"

namespace cardgame::scripted {
namespace {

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
               "must return it", "better game");
  expect_words(returning([](const Call&) { return prints("None"); }), "without returning",
               "must return it");
  expect_words(returning([](const Call& call) { return prints(right(call).output + ".0"); }),
               "divide with //", "better game");
  expect_words(returning([](const Call&) { return prints("'5'"); }), "returned a string",
               "better game");
  expect_words({[](const Call&) { return prints(""); }}, "printed no answer", "better game");
}

TEST(Wording, OfAnAnswerThatSaysNothingOfTheGame) {
  expect_words({[](const Call&) { return gives(0); }}, "It gave 0 on every deal", "better game");
  expect_words({right_unless([](const Call& call) { return call.size() % 3 == 1; }, gives(-1))},
               "A marker comes out", "better game");
  expect_words({[](const Call& call) { return prints("9" + right(call).output); }},
               "none of the official", "legal game");
}

TEST(Wording, OfAWrongIdea) {
  expect_words({making("ties-score")}, "No legal game", "To mend");
  expect_words({making("no-left-move")}, "misses a better game", "none of the common");
  expect_words({one_more}, "none of the common mistakes. Compare", "The mistake");
}

TEST(Wording, OfATimeOut) {
  expect_words({[](const Call&) { return ends(Ending::time); }}, "a loop that never ends",
               "time grew");
  expect_words(
      {right_unless([](const Call& call) { return call.size() > 600; }, ends(Ending::time))},
      "1030 > 1", "never ends");
}

TEST(Wording, OfTheOtherJudgesStyle) {
  expect_words({.program = right, .judges = Style::function}, "Programmers calls", "Baekjoon runs");
  expect_words({.function = right}, "Baekjoon runs", "Programmers calls");
}

TEST(Wording, MarksTheLineOfACrash) {
  expect_words({[](const Call&) { return crashes("at /box/solution.s:5\n"); }},
               "4 | four > 5 | five", "/box");
}

TEST(Wording, HasThreeLevels) {
  using testing::HasSubstr;
  const Judged report = judged(returning(making("decide-now")));
  EXPECT_THAT(
      report.text(Reveal::deal),
      AllOf(HasSubstr("Right answer"), Not(HasSubstr("The mistake")), Not(HasSubstr("best game"))));
  EXPECT_THAT(report.text(Reveal::cause), AllOf(HasSubstr("The mistake"), Not(HasSubstr("aside"))));
  EXPECT_THAT(report.text(Reveal::fix), HasSubstr("aside"));
}

TEST(Wording, WorksTheMethodOnTheFailingDeal) {
  EXPECT_THAT(judged({making("no-both-move")}).text(Reveal::fix),
              testing::HasSubstr("(0, 0) = 1: the right 2 is not below the left 1"));
  EXPECT_THAT(judged(returning(one_more)).text(Reveal::fix),
              testing::HasSubstr("start - - 1 2 - 0"));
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
