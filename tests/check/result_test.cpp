// The style that is judged, the deal that is shown, and the marks.
#include <gmock/gmock.h>

#include "check/scripted_host.hpp"

namespace cardgame::scripted {
namespace {

TEST(Shrink, KeepsOnlyWhatTheFailureNeeds) {
  Random random(5);
  Deal deal = piles().family("ties")->make(60, random);
  deal.fields[1][11] = deal.fields[1][47] = 777;
  int runs = 0;
  const auto slip = [&](const Call& call) {
    ++runs;
    const auto& cards = call.deal.fields[1];
    return std::count(cards.begin(), cards.end(), 777) >= 2 ? crashes() : right(call);
  };
  EXPECT_EQ(judged({slip}, Cases{case_of(piles(), deal)}).deal(), (Deal{{{1, 1}, {777, 777}}}));
  EXPECT_LE(runs, 310);
}

TEST(Shrink, KeepsTheVerdict) {
  Random random(5);
  const Judged report =
      judged({[](const Call& call) { return call.size() >= 5 ? crashes() : one_more(call); }},
             Cases{case_of(piles(), piles().family("shuffled")->make(30, random))});
  EXPECT_EQ(std::pair(report.verdict(), report.deal().size()), std::pair(Verdict::RE, 5UL));
}

TEST(Shrink, LeavesAUsersOwnDeal) {
  const Deal own{{{7, 7}, {7, 7}}};
  EXPECT_EQ(judged_on(own, {making("ties-score")}).json()["counterexample"].dump(),
            R"({"deal":{"left":[7,7],"right":[7,7]},"expected":0,"actual":"14"})");
  const Judged passing = judged_on(own, {right});
  EXPECT_EQ(passing.deal(), own);
  EXPECT_EQ(std::tuple(passing.json()["cases"], passing.json()["score"],
                       passing.json()["counterexample"]),
            std::tuple(Json(1), Json(), Json()));
}

TEST(Check, SaysWhenAFailureDoesNotRepeat) {
  int runs = 0;
  const Judged report =
      judged({[&](const Call& call) { return runs++ == 0 ? one_more(call) : right(call); }});
  EXPECT_EQ(std::pair(report.verdict(), report.result().repeats), std::pair(Verdict::WA, false));
}

Judged of_both(const Behaviour& program, const Behaviour& function, Style judges) {
  return judged({.program = program, .function = function, .judges = judges},
                problem_of(piles()).suite({.count = 30}));
}

TEST(Style, FollowsTheJudgeAndNotTheBetterResult) {
  const Judged program = of_both(one_more, right, Style::program);
  EXPECT_EQ(std::pair(program.result().style, program.verdict()),
            std::pair(Style::program, Verdict::WA));
  EXPECT_EQ(program.cause.notes.at(0).text.id, "note.function-passes");
  const Judged function = of_both(right, one_more, Style::function);
  EXPECT_EQ(std::pair(function.result().style, function.verdict()),
            std::pair(Style::function, Verdict::WA));
  EXPECT_EQ(function.cause.notes.at(0).text.id, "note.program-passes");
  EXPECT_TRUE(of_both(one_more, one_more, Style::program).cause.notes.empty());
}

TEST(Style, PassesOverWhatTheFileIsNot) {
  const auto leftover_main = [](const Call&) { return JobResult{.output = "7"}; };
  const auto silent = [](const Call&) { return JobResult{}; };
  const auto absent = [](const Call&) { return prints("no function"); };
  EXPECT_EQ(of_both(leftover_main, right, Style::program).verdict(), Verdict::AC);
  EXPECT_EQ(of_both(right, absent, Style::function).verdict(), Verdict::AC);
  EXPECT_EQ(of_both(leftover_main, absent, Style::program).verdict(), Verdict::WA);
  EXPECT_EQ(of_both(silent, absent, Style::program).verdict(), Verdict::CE);
}

std::string marks_of(const Script& script) {
  const Json json = judged(script).json();
  return Json::array({json["score"], json["passed_up_to"], json["examples_passed"]}).dump();
}

TEST(Marks, AreBaekjoons) {
  EXPECT_EQ(marks_of({right}), "[100,2000,2]");
  EXPECT_EQ(marks_of({right_unless([](const Call& call) { return call.size() > 25; }, crashes())}),
            "[64,25,2]");
  EXPECT_EQ(marks_of({right_unless([](const Call& call) { return call.size() > 10; },
                                   ends(Ending::time))}),
            "[31,10,2]");
  EXPECT_EQ(marks_of({one_more}), "[0,0,0]");
  EXPECT_EQ(marks_of({.program = making("decide-now"), .game = &deck()}), "[null,0,2]");
}

TEST(Marks, DoNotDependOnTheSeed) {
  const Script high{right_unless([](const Call& call) { return call.best > 19000; }, gives(0))};
  const Script short_sum{
      [](const Call& call) { return gives(static_cast<std::uint16_t>(call.best)); }};
  for (const std::uint64_t seed : {2, 3, 4}) {
    const Suite suite = problem_of(piles()).suite({seed});
    EXPECT_EQ(judged(high, suite).result().score, 0);
    EXPECT_EQ(judged(short_sum, suite).result().score, 64);
  }
}

TEST(Marks, AreNotLostToAFailureThatOnlyAnotherSeedFinds) {
  const Deal rare{{{1501, 3}, {2, 1}}};
  Cases suite = usual_suite(piles());
  suite.insert(suite.begin(), case_of(piles(), rare));
  const Judged report =
      judged({[&](const Call& call) {
               return call.deal == rare || call.size() > 1000 ? one_more(call) : right(call);
             }},
             suite);
  EXPECT_EQ(std::pair(report.result().score, report.deal()), std::pair(std::optional(64), rare));
  EXPECT_THAT(report.text(), testing::HasSubstr("may give less"));
}

// As under --watch.
TEST(Marks, DoNotDependOnTheLastCounterexample) {
  Cases suite = usual_suite(piles());
  suite.insert(suite.begin(), suite.back())->is_marked = false;
  const auto score = [&](bool (*fails)(const Call&)) {
    return judged({right_unless(fails, ends(Ending::memory))}, suite).result().score;
  };
  EXPECT_EQ(score([](const Call& call) { return call.size() > 299; }), 64);
  EXPECT_EQ(score([](const Call& call) { return call.size() > 299 || call.size() == 25; }), 31);
}

Behaviour from_input_txt(const Behaviour& behaviour, const std::string& errors) {
  return [=](const Call& call) {
    return call.job.offers_input_file ? behaviour(call)
                                      : JobResult{.output = "0", .errors = errors};
  };
}

TEST(Mended, AFileThatNeedsInputTxtGetsAJudgesMarks) {
  const Judged report = judged({from_input_txt(right, "cardgame: cannot open input.txt\n")});
  EXPECT_EQ(std::tuple(report.verdict(), report.result().score, report.mistakes()),
            std::tuple(Verdict::WA, std::optional(0), Names{"opens-a-file"}));
  EXPECT_EQ(report.json()["mended"]["verdict"], "AC");
  EXPECT_THAT(report.text(Reveal::deal), testing::HasSubstr("unlike a judge, it passes"));
}

TEST(Mended, TheCopyMayAnswerInAFile) {
  const auto writes = [](const Call& call) {
    return JobResult{.files = {{"output.txt", right(call).output}}, .read_input = true};
  };
  EXPECT_EQ(judged({from_input_txt(writes, "cardgame: cannot open input.txt\n")})
                .json()["mended"]["verdict"],
            "AC");
}

TEST(Mended, SoDoesOneThatKeepsQuietAboutIt) {
  const Judged report = judged(
      {.program = from_input_txt(making("ties-score"), ""), .source = "\nopen(\"input.txt\")"});
  EXPECT_EQ(std::pair(report.mistakes(), report.cause.line),
            std::pair(Names{"opens-a-file"}, std::optional(2UL)));
  EXPECT_EQ(report.json()["mended"]["mistakes"], Json::array({"ties-score"}));
}

TEST(Mended, WhatKeepsTheCopyFromAVerdictLeavesTheFileItsOwn) {
  const auto absent = [](const Call&) { return ends(Ending::not_started); };
  const Behaviour later = [&](const Call& call) {
    return call.size() > 20 ? absent(call) : right(call);
  };
  const Judged report = judged({from_input_txt(later, "cardgame: cannot open input.txt\n")});
  EXPECT_EQ(std::pair(report.verdict(), report.doubt()), std::pair(Verdict::WA, std::string()));
  EXPECT_THAT(report.text(), testing::HasSubstr("cannot be judged here"));
}

TEST(Mended, ACompileErrorIsFollowedByTheCopysCounterexample) {
  Script script{making("ties-score")};
  script.build.errors = "/box/solution.s:5: error: no cin\n";
  script.build.mend = Message("mend.namespace");
  const Judged report = judged(script);
  EXPECT_EQ(
      std::tuple(report.verdict(), report.result().score, report.mistakes(), report.cause.line),
      std::tuple(Verdict::CE, std::optional(0), Names{}, std::optional(5UL)));
  EXPECT_THAT(report.text(Reveal::deal),
              testing::ContainsRegex("no cin.*it still fails: WA.*Your answer: 1"));
  EXPECT_THAT(report.text(Reveal::deal), testing::Not(testing::HasSubstr("The mistake")));
  EXPECT_THAT(report.text(), testing::HasSubstr("The mistake"));
}

}  // namespace
}  // namespace cardgame::scripted
