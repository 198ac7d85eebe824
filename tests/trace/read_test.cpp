#include <gmock/gmock.h>

#include "records.hpp"
#include "trace/sheets.hpp"

namespace cardgame::trace {
namespace {

using testing::ElementsAre;

std::vector<std::size_t> lines_of(const Trace& trace) {
  std::vector<std::size_t> lines;
  lines.reserve(trace.steps.size());
  for (const Step& step : trace.steps) lines.push_back(step.line);
  return lines;
}

// t[0][0] = max(f(), f()) as Java runs it, with the index first. Each call writes a cell.
constexpr const char* two_calls = R"(|['call','main',1,{}]
|['state',{'t':[[0,0],[0,0]]},{},{'t':1}]
|['line',2]
|['write','t',0,0]
|['call','f',5,{}]
|['line',6]
|['state',{'u':[[0,0],[7,0]]},{},{'u':1}]
|['return',7]
|['state',{'t':[[0,0],[7,0]]},{},{'t':1}]
|['call','f',5,{}]
|['line',6]
|['state',{'u':[[0,0],[7,8]]},{},{'u':1}]
|['return',8]
|['state',{'t':[[8,0],[7,8]]},{},{'t':1}]
|['return']
)";

TEST(Trace, ALineIsAStepBeforeEachCallAndWhenItHasRun) {
  const Trace trace = trace_of(two_calls);
  EXPECT_THAT(lines_of(trace), ElementsAre(1, 2, 5, 6, 2, 5, 6, 2));
  EXPECT_EQ(trace.calls[3].from, 4U);
  EXPECT_TRUE(trace.steps[1].writes.empty());
  EXPECT_THAT(trace.steps[7].writes, ElementsAre(Cell{"t", 0, 0}));
}

TEST(Trace, ACallAfterTheFileHasRunHasNoCaller) {
  const Trace trace =
      trace_of("|['line',9]\n|['end']\n|['call','f',1,{}]\n|['line',2]\n|['return']\n");
  EXPECT_THAT(lines_of(trace), ElementsAre(9, 1, 2));
  EXPECT_EQ(trace.steps[0].kind, Step::Kind::runs);
  EXPECT_EQ(trace.calls[1].from, std::nullopt);
}

TEST(Trace, AChangeBelongsToOneStepUnderAnyName) {
  const Trace trace = trace_of(two_calls);
  EXPECT_TRUE(trace.steps[4].changes.empty());
  EXPECT_THAT(trace.steps[6].changes, ElementsAre(Cell{"u", 1, 1}));
  EXPECT_THAT(trace.steps[7].changes, ElementsAre(Cell{"t", 0, 0}));
}

TEST(Trace, PrintsOfBothStreamsBelongToTheirSteps) {
  const Trace trace =
      trace_of("|['line',1]\n|['line',2]\noops\n|['line',3]\n", "\036one\n\036\036three");
  EXPECT_EQ(trace.steps[0].printed, "one\n");
  EXPECT_EQ(trace.steps[1].printed, "oops\n");
  EXPECT_EQ(trace.steps[2].printed, "three");
  EXPECT_EQ(trace.output, "one\nthree");
}

TEST(Trace, ACrashEndsAtItsLine) {
  const char* records = "|['line',9]\n|['call','f',1,{}]\n|['line',2]\n|['return']\nTraceback";
  EXPECT_THAT(lines_of(ended_at(trace_of(records, "", true), 9)), ElementsAre(9, 1, 2, 9));
  const Trace trace = ended_at(trace_of(records, "", true), 2);
  EXPECT_THAT(lines_of(trace), ElementsAre(9, 1, 2));
  EXPECT_EQ(trace.steps.back().kind, Step::Kind::runs);
  EXPECT_EQ(trace.steps.back().printed, "");
}

TEST(Trace, AMapByTwoNumbersIsAGrid) {
  const Trace trace = trace_of(
      "|['line',1]\n|['state',{'a':{'map':[[[0,1],5]]},'b':{'map':[['2,0',6]]},"
      "'c':{'map':[[7,8]]}},{},{}]\n");
  EXPECT_THAT(trace.values[0].cells[0], ElementsAre("", "5", ""));
  EXPECT_EQ(trace.values[1].cells[2][0], "6");
  EXPECT_EQ(trace.values[2].text, "{7: 8}");
}

TEST(Trace, TheResultsOfAFunctionOfTwoNumbersAreASheet) {
  const std::vector<Sheet> sheets = sheets_of(trace_of(
      "|['call','f',1,{'n':3,'i':0,'j':0}]\n|['call','f',1,{'n':3,'i':1,'j':2}]\n|['return',4]\n"
      "|['return',9]\n"));
  ASSERT_EQ(sheets.size(), 1U);
  EXPECT_EQ(sheets[0].write_before({1, 2})->text, "4");
  EXPECT_EQ(sheets[0].write_before({0, 0})->sources.at(0).at, (Index{1, 2}));
}

TEST(Trace, EachCallHasItsOwnListAndFields) {
  const Trace trace = trace_of(
      "|['call','f',1,{}]\n|['state',{'a':[[1,2]]},{'x':1},{'a':1}]\n|['line',2]\n"
      "|['call','f',1,{}]\n|['state',{'a':[[2]]},{'y':2},{'a':2}]\n|['line',2]\n|['return',0]\n|['"
      "return',0]\n");
  EXPECT_EQ(trace.steps.back().variables(), trace.steps[0].variables());
  for (const Step& step : trace.steps) EXPECT_TRUE(step.changes.empty());
}

TEST(Trace, ARowOfATableAndAPartOfAnItemAreNoCells) {
  const Trace trace = trace_of(
      "|['line',1]\n|['read','t',1]\n|['write','t',0]\n|['read','s',0,1]\n|['read','s',0]\n"
      "|['state',{'t':[[1,2],[3,4]],'s':['ab']},{},{}]\n");
  EXPECT_THAT(trace.steps[0].reads, ElementsAre(Cell{"s", 0, 0}));
  EXPECT_TRUE(trace.steps[0].writes.empty());
}

TEST(Trace, RecordsThatASolutionMakesUpDoNoHarm) {
  const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
  EXPECT_EQ(trace_of("|['line',1]\n|['state',{'a':" + deep + "},{},{}]\n").steps.size(), 1U);
  EXPECT_THAT(lines_of(trace_of("|['call','f',0,{}]\n|['return']\n", "", true)), ElementsAre(1));
}

TEST(Trace, WhatIsNoTraceIsRefused) {
  for (const char* errors :
       {"", "plain text", "\x1e", "\x1e[\"line\",1]\n\x1e[\"sta", "\x1e[\"line\"]\n",
        "\x1e[\"line\",1]\n\x1e[\"state\",{\"a\":{\"map\":[1]}},{},{}]\n"}) {
    EXPECT_FALSE(read("", errors, 4, false)) << errors;
  }
}

}  // namespace
}  // namespace cardgame::trace
