// What a check finds behind its first failure, and behind a limit of its host.
#include <gmock/gmock.h>

#include "check/scripted_host.hpp"

namespace cardgame::scripted {
namespace {

using testing::HasSubstr;
using testing::Not;

Behaviour amid(const std::string& before, const Behaviour& answer, const std::string& after) {
  return [=](const Call& call) { return prints(before + answer(call).output + after); };
}

const std::vector<std::pair<std::string, std::string>> extra_outputs{
    {"table [[0, 0]]\n", "\n"}, {"N: left: right: ", "\n"}, {"the answer is ", ""},
    {"0 0\n0 0\n", "\n"},       {"", "\n0 0\n0 0\n"},       {"start\n", "\ntook 3 ms\n"}};

TEST(ExtraOutput, DoesNotHideAMistake) {
  for (const auto& [before, after] : extra_outputs) {
    const Judged report = judged({amid(before, making("unreachable-states"), after)});
    ASSERT_EQ(report.mistakes(), Names{"debug-output"}) << before << after;
    EXPECT_EQ(report.json()["score"], 0);
    EXPECT_EQ(report.json()["mended"]["mistakes"], Json::array({"unreachable-states"}));
    EXPECT_THAT(report.text(Reveal::deal), AllOf(HasSubstr("without the extra output: 1 What it"),
                                                 Not(HasSubstr("no game reaches"))));
  }
}

TEST(ExtraOutput, IsToldFromTheAnswerByEvidence) {
  for (const auto& [before, after] : {std::pair{"3\n", "\n0\n"},
                                      {"answer = ", "\ntime = 0 ms\n"},
                                      {"1 2\n최대 점수는 ", "점입니다.\ndone\n"}}) {
    const Judged report = judged({amid(before, right, after)});
    ASSERT_TRUE(report.mended) << before;
    EXPECT_EQ(report.mended->report->verdict(), Verdict::AC) << before;
  }
}

TEST(ExtraOutput, GetsNoSecondVerdictIfEitherNumberMayBeTheAnswer) {
  const Judged report = judged({amid("", one_more, "\n0\n")});
  EXPECT_EQ(std::pair(report.mistakes(), report.mended.has_value()),
            std::pair(Names{"debug-output"}, false));
}

TEST(ExtraOutput, ADebugPrintThatIsRightIsNotTheAnswer) {
  const auto after_debug = [](const char* label) {
    return judged({[=](const Call& call) {
      return amid(label + right(call).output + "\n", one_more, "")(call);
    }});
  };
  EXPECT_FALSE(after_debug("debug ").mended);
  EXPECT_EQ(after_debug("0 0 ").json()["mended"]["verdict"], "WA");
  EXPECT_FALSE(judged({amid("3\nthe answer is ", right, " of 3")}).mended);
  EXPECT_FALSE(judged({amid("3\nanswer ", right, " for [[1, 2], [3, 4]]")}).mended);
}

TEST(ExtraOutput, ABareNumberDoesNotOutrankAPairThatIsAlwaysRight) {
  EXPECT_FALSE(judged({amid("", right, " 1000\n-5")}).mended);
  EXPECT_FALSE(judged({amid("[1]\n[2]\n[3]\n[4]\n", right, " 1000\n-5")}).mended);
  EXPECT_FALSE(judged({amid("['best', ", right, "]\n-5")}).mended);
  EXPECT_EQ(judged({amid("[0, 0]\n", one_more, "")}).json()["mended"]["verdict"], "WA");
}

TEST(ExtraOutput, HidesNoEndlessLoop) {
  const Judged report = judged({[](const Call& call) {
    return call.size() == 2 ? ends(Ending::output) : amid("n? ", right, "")(call);
  }});
  EXPECT_THAT(report.text(), HasSubstr("a loop that never ends"));
}

TEST(ExtraOutput, MayBeTheOnlyFault) {
  const Judged report = judged({amid("n? ", right, "")});
  EXPECT_EQ(std::pair(report.verdict(), report.mended->report->verdict()),
            std::pair(Verdict::WA, Verdict::AC));
  EXPECT_THAT(report.text(), HasSubstr("Without that output, it passes."));
}

TEST(ExtraOutput, IsSeenOnAnOwnDeal) {
  const Deal deal{{{3, 7}, {2, 7}}};
  const Judged wrong = judged_on(deal, {amid("dp\n", making("ties-score"), "")});
  EXPECT_EQ(wrong.shown().exhibit->run.answer, "dp\n9");
  EXPECT_THAT(wrong.text(),
              HasSubstr("Without that output, its answer is 9, which is still wrong"));
  EXPECT_THAT(judged_on(deal, {amid("dp\n", right, "")}).text(), HasSubstr("it passes this deal"));
}

TEST(ExtraOutput, ALimitThatItMayCauseIsNotBlamedOnTheRest) {
  const Judged report = judged({[](const Call& call) {
    return call.size() > 1000 ? ends(Ending::output) : amid("dp\n", right, "")(call);
  }});
  EXPECT_FALSE(report.json().contains("mended"));
  EXPECT_THAT(report.text(), AllOf(HasSubstr("too long or too slow"), Not(HasSubstr("OLE"))));
}

TEST(ExtraOutput, AnAnswerThatIsCutOutIsNotWrong) {
  const std::string cut = std::string(4096, 'x') + "\n...\n" + std::string(4096, 'x');
  const Judged report = judged({[&](const Call& call) {
    return call.size() > 100 ? prints(cut) : amid("a\n", right, "\nb")(call);
  }});
  EXPECT_THAT(report.text(),
              AllOf(HasSubstr("too long or too slow"), Not(HasSubstr("still fails"))));
}

TEST(ExtraOutput, NeedsAnAnswerBesideIt) {
  for (const char* output : {"[0, 0]", "1 2\n3 4", "None", "7.0"})
    EXPECT_EQ(judged({[=](const Call&) { return prints(output); }}).mistakes(), Names{}) << output;
}

Script search_that(const Behaviour& answers, std::size_t stuck_up_to = 0) {
  const auto function = [=](const Call& call) {
    const bool is_stuck = call.size() <= stuck_up_to && call.deal.fields[0][0] > 6;
    return call.size() > 40 || is_stuck ? ends(Ending::time) : answers(call);
  };
  return {.function = function, .game = &deck(), .judges = Style::function};
}

TEST(LookAhead, TellsAWrongSearchNotToBePatched) {
  const Judged report = judged(search_that(making("two-coins-for-one")));
  EXPECT_EQ(report.verdict(), Verdict::WA);
  EXPECT_THAT(report.text(Reveal::fix),
              AllOf(HasSubstr("too slow even when"), HasSubstr("Write it anew"),
                    Not(HasSubstr("only if coin >= 2"))));
}

TEST(LookAhead, KeepsTheAdviceWhereAMemoMayBeAllThatIsBroken) {
  const Judged report = judged({[](const Call& call) {
    return call.size() >= 40 ? ends(Ending::time) : making("ties-score")(call);
  }});
  EXPECT_THAT(report.text(Reveal::fix),
              AllOf(HasSubstr("If it does have a memo"), HasSubstr("Follow two equal cards")));
}

TEST(LookAhead, SparesAQuickSolutionAndAnEndlessLoop) {
  EXPECT_FALSE(judged({making("ties-score")}).cause.slowness);
  EXPECT_FALSE(judged(search_that(one_more, 12)).cause.slowness);
}

Judged stopped_past(std::size_t size, const JobResult& ending) {
  return judged(
      {.program = [=](const Call& call) { return call.size() > size ? ending : right(call); },
       .host = browser});
}

TEST(HostsLimit, LeavesTheDealTheCauseAndTheMethod) {
  const Judged report = stopped_past(20, {.ending = Ending::lacking, .reason = "unjudged.memory"});
  EXPECT_EQ(std::pair(report.doubt(), report.mistakes()),
            std::pair(std::string("unjudged.memory"), Names{"exponential-time"}));
  EXPECT_THAT(report.text(Reveal::fix),
              AllOf(HasSubstr("The deal on which it was stopped"), HasSubstr("The method"),
                    Not(HasSubstr("limit exceeded"))));
}

TEST(HostsLimit, BlamesNoRecursionThatAJudgeMayHold) {
  const Judged report = stopped_past(500, ends(Ending::overflow));
  EXPECT_EQ(std::tuple(report.doubt(), report.mistakes(), report.counterexample()),
            std::tuple(std::string("unjudged.small-stack"), Names{}, nullptr));
  EXPECT_GT(report.deal().size(), 500U);
}

}  // namespace
}  // namespace cardgame::scripted
