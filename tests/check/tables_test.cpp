// The first wrong cell, and mistakes that are seen to happen. Lines are those of the solutions in
// bench/mutation/tables/tuning/.
#include <gmock/gmock.h>

#include "check/recorder.hpp"

namespace cardgame::scripted {
namespace {

using std::max;
using testing::HasSubstr;

// Each solution is right, but for the slip that it is given.
using Slip = std::string_view;

JobResult backward(Slip slip, const Call& call) {
  Recorder run(call);
  const int n = run.n;
  run.shares_rows = slip == "shares rows";
  run.line(2);
  if (slip == "sorts") std::sort(run.left.begin(), run.left.end());
  run.line(3);
  run.make_table(n + 1, 0);
  for (int i = n - 1; i >= 0; --i) {
    run.line(4);
    run.set("i", i);
    for (int step = 0; step < n; ++step) {
      run.line(5);
      const int j = run.set("j", slip == "loops upward" ? step : n - 1 - step);
      run.line(6);
      run.write(i, j, max(run.read(i + 1, j), slip == "no both" ? 0 : run.read(i + 1, j + 1)));
      run.line(7);
      if (run.lead(i, j) < (slip == "ties" ? 0 : 1)) continue;
      run.line(8);
      run.write(i, j, max(run.read(i, j), run.read(i, j + 1) + run.right[j]));
    }
  }
  run.line(9);
  const int answer = slip == "reads 1, 1" ? run.read(1, 1) : run.read(0, 0);
  return run.returning(slip == "or -1" && answer == 0 ? -1 : answer);
}

JobResult pushing(Slip slip, const Call& call) {
  Recorder run(call);
  const int n = run.n;
  run.line(3);
  run.make_table(n + 1, slip == "no marker" ? 0 : -1);
  run.line(4);
  run.write(0, 0, 0);
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      run.line(6);
      run.set("i", i);
      run.set("j", j);
      run.line(7);
      if (run.read(i, j) == (slip == "tests -2" ? -2 : -1)) continue;
      const auto push = [&](int line, int row, int column, int gain) {
        run.line(line);
        run.write(row, column, max(run.read(row, column), run.read(i, j) + gain));
      };
      if (run.lead(i, j) > 0) push(10, i, j + 1, run.right[j]);
      push(11, i + 1, j, 0);
      push(12, i + 1, j + 1, 0);
    }
  }
  int answer = 0;
  for (int k = 0; k <= n; ++k) {
    run.line(15);
    answer = run.set("answer", max({answer, run.read(k, n), run.read(n, k)}));
  }
  run.line(16);
  return run.returning(answer);
}

int go(Slip slip, Recorder& run, int i, int j) {
  run.enter("go", 4, {{"i", i}, {"j", j}});
  run.line(5);
  if (i == run.n || j == run.n) {
    run.line(6);
    return run.leave(slip == "ends with 1" ? 1 : 0);
  }
  run.line(7);
  if (run.read(i, j) != -1) return run.leave(run.read(i, j));
  run.line(9);
  const int skipping = go(slip, run, i + 1, j);
  int best = run.set("best", max(skipping, go(slip, run, i + 1, j + 1)));
  run.line(10);
  if (run.lead(i, j) >= (slip == "ties" ? 0 : 1)) {
    run.line(11);
    best = run.set("best", max(best, go(slip, run, i, j + 1) + run.right[j]));
  }
  run.line(12);
  if (slip != "never stores") run.write(i, j, best);
  run.line(13);
  return run.leave(best);
}

JobResult memo(Slip slip, const Call& call) {
  if (slip == "never stores" && call.size() > 6) return ends(Ending::time);
  Recorder run(call);
  run.line(3);
  run.make_table(run.n, -1);
  run.line(14);
  return run.returning(go(slip, run, 0, 0));
}

Script traced(JobResult (*solution)(Slip, const Call&), Slip slip) {
  return {.function = std::bind_front(solution, slip),
          .judges = Style::function,
          .host = {.lacks_parsers = false},
          .source = std::string(16, '\n'),
          .tools = [](const languages::Arguments&) { return prints("the traced copy"); }};
}

// `pointer` is its kind, cell, what it holds, what it should, and the line.
void expect_pointer(const Script& script, const Deal& deal, const char* pointer,
                    const char* words) {
  const Judged report = judged_on(deal, script);
  Json found = Json::array();
  for (const char* key : {"kind", "cell", "holds", "should_hold", "line"}) {
    if (const Json all = report.json()["pointer"]; !all.is_null()) found.push_back(all[key]);
  }
  EXPECT_EQ(found.dump(), pointer);
  EXPECT_THAT(report.text(Reveal::fix), HasSubstr(words));
}

TEST(Tables, FilledFromTheEnd) {
  expect_pointer(traced(backward, "ties"), {{{1}, {1}}}, R"(["too-high",[0,0],"1",0,8])",
                 "The moves from there");
  expect_pointer(traced(backward, "no both"), {{{1, 2}, {2, 1}}}, R"(["too-low",[0,0],"0",1,null])",
                 "misses what discarding both cards gives, with `dp[1][1]`");
  expect_pointer(traced(backward, "loops upward"), {{{3, 1}, {1, 2}}},
                 R"(["too-low",[0,1],"0",2,null])", "Look at the order of the loops");
}

TEST(Tables, ThatAreRightButMisread) {
  expect_pointer(traced(backward, "reads 1, 1"), {{{2}, {1}}}, R"(["misread",[0,0],"1",1,9])",
                 "Line 9 takes `dp[1][1]`, which is 0");
  expect_pointer(traced(backward, "or -1"), {{{1}, {1}}}, R"(["misread",[0,0],"0",0,null])",
                 "The table is right, but not the answer");
}

TEST(Tables, FromOtherCardsBlameNoCell) {
  expect_pointer(traced(backward, "sorts"), {{{2, 1}, {2, 1}}}, "[]", "made from other cards");
}

TEST(Tables, FilledFromTheStart) {
  expect_pointer(traced(pushing, "no marker"), {{{2, 1}, {2, 1}}},
                 R"(["too-high",[0,2],"1",null,10])",
                 "No game reaches `dp[0][1]`, because: - Score the right card: not allowed");
  expect_pointer(traced(pushing, "tests -2"), {{{3, 1}, {3, 2}}},
                 R"(["too-high",[0,2],"1",null,10])", "whose -1 means \"not reached\"");
}

TEST(Tables, OfARecursion) {
  expect_pointer(traced(memo, "ties"), {{{1}, {1}}}, R"(["too-high",[0,0],"1",0,11])",
                 "Line 11 worked");
  expect_pointer(traced(memo, "ends with 1"), {{{1}, {1}}}, R"(["too-high",[1,0],"1",0,6])",
                 "`go(1, 0)` is 1, and should be 0");
}

TEST(Tables, LeaveAModelItsName) {
  const Judged report = judged(traced(backward, "ties"));
  EXPECT_EQ(std::pair(report.mistakes(), report.cause.line),
            std::pair(Names{"ties-score"}, std::optional(8UL)));
}

TEST(Sightings, TakeThePlaceOfAModelWithOrWithoutSteps) {
  Script script = traced(backward, "shares rows");
  EXPECT_EQ(judged(script).mistakes(), Names{"shared-rows"});
  script.wants_steps = false;
  const Judged in_a_class = judged(script);
  EXPECT_EQ(std::pair(in_a_class.mistakes(), in_a_class.cause.line),
            std::pair(Names{"shared-rows"}, std::optional(3UL)));
  EXPECT_EQ(in_a_class.exhibit->trace, nullptr);
}

TEST(Sightings, TellAnIdleMemoFromASearch) {
  const Judged report = judged(traced(memo, "never stores"));
  EXPECT_EQ(std::pair(report.mistakes(), report.cause.line),
            std::pair(Names{"memo-never-written"}, std::optional(7UL)));
}

}  // namespace
}  // namespace cardgame::scripted
