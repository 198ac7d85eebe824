// What each detector takes for evidence, and which of them wins.
#include <gmock/gmock.h>

#include "check/scripted_host.hpp"

namespace cardgame::scripted {
namespace {

using check::Finding;
using check::Rank;
using check::Remark;
using testing::HasSubstr;
using testing::Not;

TEST(Ranking, TakesEachPartFromTheSurestFindingInAnyOrder) {
  check::Findings findings{{Rank::memory, {"out-of-bounds"}},
                           {Rank::seen, {"shared-rows"}, {}, 4},
                           {Rank::behaviour, {"ties-score"}},
                           {.rank = Rank::crash, .line = 9}};
  const auto by_rank = [](const Finding& a, const Finding& b) { return a.rank < b.rank; };
  do {
    const check::Cause cause = check::ranked(findings);
    EXPECT_EQ(cause.mistakes, Names{"out-of-bounds"});
    EXPECT_EQ(cause.line, 4U);
  } while (std::next_permutation(findings.begin(), findings.end(), by_rank));
}

TEST(Ranking, OnlyASurerNameLiftsADoubt) {
  const auto is_in_doubt = [](Rank rank) {
    return check::ranked(
               {{Rank::behaviour, {"ties-score"}}, {.rank = rank, .doubt = Message("why")}})
        .doubt.has_value();
  };
  EXPECT_FALSE(is_in_doubt(Rank::caveat));
  EXPECT_TRUE(is_in_doubt(Rank::host));
}

TEST(Ranking, AnAsideBlamesNoLine) {
  const check::Cause cause = check::ranked({{.line = 3, .warning = Message("look")}});
  EXPECT_EQ(std::pair(cause.line, cause.warnings.size()),
            std::pair(std::optional<std::size_t>(), 1UL));
}

TEST(Diagnose, NamesEveryModel) {
  for (const Game& game : all_games()) {
    for (const Mistake& mistake : game.mistakes.models()) {
      const auto model = [&](const Call& call) {
        return gives(game.mistakes.answer(call.deal, mistake.rules));
      };
      const Judged report = judged({.program = model, .game = &game});
      EXPECT_EQ(report.mistakes(), Names{std::string(mistake.id)});
      EXPECT_LE(report.deal().size(), mistake.smallest.size()) << mistake.id;
    }
  }
}

TEST(Diagnose, NamesTwoMistakesTogether) {
  unsigned rules = 0;
  for (const Mistake& one : piles().mistakes.first_models())
    rules |= one.id == "ties-score" || one.id == "unreachable-states" ? one.rules : 0;
  const auto both = [&](const Call& call) {
    return gives(piles().mistakes.answer(call.deal, rules));
  };
  EXPECT_EQ(judged({both}).mistakes(), (Names{"ties-score", "unreachable-states"}));
}

TEST(Diagnose, GivesNoNameToASlipThatOnlyStartsLikeAModel) {
  const Judged report = judged({[](const Call& call) {
    return call.size() < 4 ? making("ties-score")(call) : right(call);
  }});
  EXPECT_EQ(std::pair(report.verdict(), report.mistakes()), std::pair(Verdict::WA, Names{}));
}

TEST(Diagnose, NamesSymptomsOnlyOnTheirEvidence) {
  const auto names = [](const Behaviour& behaviour) { return judged({behaviour}).mistakes(); };
  const auto past_20 = [](const Call& call) { return call.size() > 20; };
  EXPECT_EQ(names([](const Call& call) { return prints("n? " + right(call).output); }),
            Names{"debug-output"});
  EXPECT_EQ(names(right_unless([](const Call& call) { return call.size() % 2 == 0; }, gives(-1))),
            Names{"marker-leaks"});
  EXPECT_EQ(names([](const Call&) { return gives(-1); }), Names{});
  EXPECT_EQ(names([](const Call& call) { return gives(static_cast<std::int16_t>(call.best)); }),
            Names{});
  EXPECT_EQ(
      names(right_unless([](const Call& call) { return call.size() > 500; }, crashes("too deep"))),
      Names{"deep-recursion"});
  EXPECT_EQ(names(right_unless(past_20, crashes("too deep"))), Names{});
  EXPECT_EQ(names(right_unless(past_20, ends(Ending::time))), Names{"exponential-time"});
  EXPECT_EQ(names(right_unless(past_20, ends(Ending::idle))), Names{});
}

TEST(OtherGame, IsAHintBesideTheDeal) {
  const Judged report = judged(
      {[](const Call& call) { return &call.game == &deck() ? right(call) : one_more(call); }});
  EXPECT_EQ(std::pair(report.verdict(), report.cause.other_problem),
            std::pair(Verdict::WA, std::string_view("258707")));
  EXPECT_THAT(report.text(), AllOf(HasSubstr("looks like 258707"), HasSubstr("Your answer: 1")));
}

TEST(OtherGame, TakesMoreThanACommonAnswer) {
  const Judged report = judged({[](const Call& call) {
    return &call.game == &deck() && call.best <= 2 ? right(call) : one_more(call);
  }});
  EXPECT_EQ(report.cause.other_problem, "");
}

JobResult straying(JobResult result) {
  result.strays = {{5, "7", "int [7]"}};
  return result;
}

TEST(Memory, AnIndexOnTheFailingDealOutranksAMarker) {
  const Behaviour marker =
      right_unless([](const Call& call) { return call.size() % 2 == 0; }, gives(-1));
  const Judged report = judged({.program =
                                    [&](const Call& call) {
                                      return call.lens == Lens::bounds ? straying(crashes())
                                             : call.lens               ? gives(99)
                                                                       : marker(call);
                                    },
                                .has_memory_lenses = true});
  EXPECT_EQ(std::pair(report.mistakes(), report.cause.line),
            std::pair(Names{"out-of-bounds"}, std::optional(5UL)));
}

TEST(Memory, ACaughtIndexIsInDoubtOnlyWhereMemoryLiesOtherwise) {
  Script script{.program = [](const Call&) { return straying(crashes()); },
                .has_memory_lenses = true};
  EXPECT_EQ(std::pair(judged(script).verdict(), judged(script).doubt()),
            std::pair(Verdict::RE, std::string()));
  script.host = browser;
  EXPECT_EQ(judged(script).doubt(), "unjudged.stray");
  EXPECT_THAT(judged(script).text(), HasSubstr("The index is 7"));
}

TEST(Memory, AnIndexDoesNotHideAnotherFault) {
  const Judged report = judged({.program =
                                    [](const Call& call) {
                                      const bool strays =
                                          call.lens == Lens::bounds && call.size() == 1;
                                      return strays ? straying(crashes()) : one_more(call);
                                    },
                                .has_memory_lenses = true});
  EXPECT_EQ(std::tuple(report.mistakes(), report.deal().size(), report.cause.line),
            std::tuple(Names{}, 2UL, std::optional<std::size_t>()));
  EXPECT_THAT(report.text(), HasSubstr("A second fault"));
}

TEST(Memory, AWaitMayComeOfAnIndex) {
  const auto waits = [](const Call& call) {
    return call.lens == Lens::bounds ? straying(crashes()) : ends(Ending::idle);
  };
  const Judged report = judged({.program = waits, .has_memory_lenses = true});
  EXPECT_EQ(std::pair(report.verdict(), report.mistakes()),
            std::pair(Verdict::TLE, Names{"out-of-bounds"}));
}

TEST(Memory, AnIndexThatInputIsReadIntoIsNeverHarmless) {
  const auto slip = [](const Call& call) {
    const JobResult result = call.size() < 4 ? right(call) : one_more(call);
    return call.lens == Lens::bounds ? straying(result) : result;
  };
  Script script{.program = slip, .has_memory_lenses = true};
  EXPECT_EQ(judged(script).cause.warnings.at(0).text.id, "warning.harmless-index");
  script.source = "\n\n\n\nscanf(\"%d\", &left[i]);";
  EXPECT_EQ(judged(script).mistakes(), Names{"out-of-bounds"});
}

TEST(Memory, APassByLuckKeepsItsMarksOnlyOnAJudgesLayout) {
  Script script{.program =
                    [](const Call& call) {
                      return call.lens == Lens::rubbish ? one_more(call) : right(call);
                    },
                .has_memory_lenses = true};
  const Judged report = judged(script);
  EXPECT_EQ(std::tuple(report.json()["score"], report.mistakes(), report.doubt()),
            std::tuple(Json(100), Names{}, std::string()));
  EXPECT_THAT(report.text(), HasSubstr("happened to hold zeros"));
  script.host = browser;
  EXPECT_EQ(std::pair(judged(script).mistakes(), judged(script).doubt()),
            std::pair(Names{"uninitialised"}, std::string("note.lucky-zeros")));
}

TEST(Memory, ALensThatFailsCostsOnlyItsHint) {
  const Judged report = judged(
      {.program =
           [](const Call& call) { return call.lens ? ends(Ending::not_started) : one_more(call); },
       .has_memory_lenses = true});
  EXPECT_EQ(std::pair(report.verdict(), report.mistakes()), std::pair(Verdict::WA, Names{}));
}

// The warning that is shown, with a ! if its line is blamed.
std::string warning_of(Remark::Kind kind, const Behaviour& behaviour, check::HostLimits host = {}) {
  Script script{.program = behaviour, .host = host};
  script.build.remarks = {{kind, 7}};
  const check::Cause cause = judged(script).cause;
  return cause.warnings.empty() ? "" : cause.warnings[0].text.id + (cause.line ? "!" : "");
}

Behaviour taking(double seconds) {
  return [=](const Call& call) {
    JobResult result = right(call);
    result.seconds = seconds;
    return result;
  };
}

TEST(Remarks, RecursionIsToldOnlyWhereLoopsWouldHelp) {
  const auto told = std::bind_front(warning_of, Remark::Kind::recursion);
  const auto is_large = [](const Call& call) { return call.size() >= 1000; };
  const char* id = "warning.slow-recursion";
  const check::HostLimits usual;
  EXPECT_EQ(told(right_unless(is_large, ends(Ending::time)), usual), id);
  EXPECT_EQ(told(right_unless(is_large, ends(Ending::memory)), usual), id);
  EXPECT_EQ(told(right_unless(is_large, gives(-7)), usual), "");
  EXPECT_EQ(
      told(right_unless([](const Call& call) { return call.size() > 100; }, ends(Ending::time)),
           usual),
      "");
  EXPECT_EQ(told(taking(3), usual), id);
  EXPECT_EQ(told(taking(0.4), usual), "");
  EXPECT_EQ(told(taking(1.2), browser), id);
  EXPECT_EQ(told(taking(0.6), browser), "");
}

TEST(Remarks, BoxesAreBlamedOnlyWhereTheyCanDiffer) {
  const auto kind = Remark::Kind::compared_boxes;
  const auto has_large_card = [](const Call& call) { return call.deal.fields[0][0] > 127; };
  EXPECT_EQ(warning_of(kind, right_unless(has_large_card, crashes())), "warning.boxed-equality!");
  EXPECT_EQ(warning_of(kind, one_more), "warning.boxed-equality-later");
  EXPECT_EQ(warning_of(kind, right), "");
}

TEST(Remarks, ALineThatIsBlamedLeadsTheFix) {
  Script script{
      [](const Call& call) { return call.deal.fields[0][0] > 127 ? one_more(call) : right(call); }};
  script.build.remarks = {{Remark::Kind::compared_boxes, 3}};
  EXPECT_THAT(judged(script).text(Reveal::fix), HasSubstr("Start with line 3"));
  script.program = one_more;  // then the boxes cannot be why
  EXPECT_THAT(judged(script).text(Reveal::fix), Not(HasSubstr("Start with line")));
}

TEST(Remarks, AHostThatCannotSeeTheTrueMistakeNamesNone) {
  Script script{.program = making("sum-below-max"),
                .source = "\ndp = Array(n).fill(Array(n)); dp[0][0];"};
  const Judged report = judged(script);
  EXPECT_EQ(report.mistakes(), Names{});
  EXPECT_THAT(report.text(), AllOf(HasSubstr("Line 2 This may make several rows"),
                                   Not(HasSubstr("none of the common"))));
  script.source = "// " + script.source.substr(1);
  EXPECT_EQ(judged(script).mistakes(), Names{"sum-below-max"});
}

TEST(Caveats, WithholdOnlyWhatNoMistakeExplains) {
  Script script{.program = one_more, .host = browser};
  script.build.caveats = {{{Verdict::WA}, Message("unjudged.short-long")}};
  EXPECT_EQ(judged(script).doubt(), "unjudged.short-long");
  script.program = making("ties-score");
  EXPECT_EQ(judged(script).doubt(), "");
}

TEST(Caveats, ADoubtAboutTimeIsNoPassAndNoTimeOut) {
  EXPECT_EQ(judged({.program = taking(0.9), .host = browser}).doubt(), "");
  const Judged slow = judged({.program = taking(1.3), .host = browser});
  EXPECT_THAT(slow.text(), AllOf(HasSubstr("Every answer was right"), Not(HasSubstr("AC"))));
  EXPECT_EQ(slow.doubt(), "unjudged.time");
}

}  // namespace
}  // namespace cardgame::scripted
