#include "report/ending.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "records.hpp"

namespace cardgame::trace {
namespace {

// Records with blanks between them. `4` starts statement 4, on line 5 as each stands one further
// down; `4+` and `4-` are its test. Any other word is a record as it is.
Trace run_of(const std::string& outline, const std::string& words, bool has_crashed = false) {
  std::string records = "|['outline',[" + outline + "]]\n";
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    if (word[0] == '[') {
      records += "|" + word + "\n";
      continue;
    }
    const int statement = std::stoi(word);
    const std::string number = std::to_string(statement);
    records += word == number ? "|['line'," + std::to_string(statement + 1) + "," + number
                              : "|['test'," + number + (word.back() == '+' ? ",true" : ",false");
    records += "]\n";
  }
  return trace_of(records, "", has_crashed);
}

std::string ending_in(const Trace& trace) {
  const Section section = check::ending_section(trace, "", {});
  return section.is_empty() ? "" : section.paragraphs.at(0);
}

std::string test_of(const std::string& test, const std::string& words) {
  const Trace trace = run_of("{'line':1,'kind':'if'," + test + "}", words);
  std::string told = trace.visits.back().quote;
  for (const auto& [name, value] : trace.visits.back().values)
    told.append("; ").append(name).append("=").append(value);
  return told;
}

TEST(TracedTest, IsQuotedDownToThePartThatDecidedIt) {
  const std::string test =
      "'test':{'text':'a and b or c','or':[{'text':'a and b','and':[{'text':'a'},{'text':'b'}]},"
      "{'text':'c'}]}";
  EXPECT_EQ(test_of(test, "0 ['operand',1] 0+"), "a and b");
  EXPECT_EQ(test_of(test, "0 ['operand',2] 0+"), "c");
  EXPECT_EQ(test_of(test, "0 ['operand',2] 0-"), "a and b or c");
}

TEST(TracedTest, HasOnlyTheValuesThatItIsSureToHaveSeen) {
  const std::string test = "'test':{'text':'f(i, n, u) < a[1]','names':['i','n','u']}";
  const std::string words =
      "['state',{'i':0,'n':3,'u':'?','a':[4,5]},{},{}] 0 ['read','a',1] "
      "['state',{'i':1,'n':3,'u':'?','a':[4,5]},{},{}] 0+";
  EXPECT_EQ(test_of(test, words), "f(i, n, u) < a[1]; a[1]=5; n=3");
  EXPECT_EQ(test_of(test + ",'pure':true", words), "f(i, n, u) < a[1]; a[1]=5; i=1; n=3");
}

TEST(TracedTest, StaysWithItsLineWhenTheBranchIsOnThatLineToo) {
  const Trace trace =
      run_of("{'line':1},{'line':2,'kind':'if','test':{'text':'x'}},{'line':2,'in':1}",
             "0 1 1+ ['line',2,2]");
  ASSERT_EQ(trace.steps.size(), 2U);
  EXPECT_EQ(trace.visits[trace.steps[1].tests.at(0)].quote, "x");
}

// A small loop, and then the main one.
constexpr const char* two_loops =
    "{'line':1,'kind':'for'},{'line':2,'in':0},"
    "{'line':3,'kind':'for'},{'line':4,'in':2,'kind':'if','test':{'text':'done'}},"
    "{'line':5,'in':3,'kind':'break'},{'line':6,'in':2,'last':7},{'line':8,'in':2},{'line':9}";

TEST(Ending, IsThatOfTheLoopWithTheMostCodeAndNotTheMostSteps) {
  EXPECT_EQ(ending_in(run_of(two_loops, "0 0+ 1 0+ 1 0+ 1 0+ 1 0- 2 2+ 3 3+ 4 7")),
            "The loop on line 3 ended in pass 1, at the `break` on line 5. `done` on line 4 was "
            "true. On this input, lines 6 to 8 never ran.");
  EXPECT_EQ(ending_in(run_of(two_loops, "0 0+ 1 0- 2 2+ 3 3- 5 6 2- 7")),
            "The loop on line 3 ran to its end, and pass 1 was its last. On this input, line 5 "
            "never ran.");
}

TEST(Ending, AnElseTellsEveryTestThatLedToIt) {
  const char* outline =
      "{'line':1,'kind':'while'},{'line':2,'in':0,'kind':'if','test':{'text':'a'}},"
      "{'line':3,'in':1,'kind':'if','test':{'text':'b'}},{'line':4,'in':2,'kind':'break'}";
  EXPECT_THAT(ending_in(run_of(outline, "0 0+ 1 1- 2 2- 3")),
              testing::EndsWith("`b` on line 3 was false. Also false, before it: `a` on line 2."));
}

TEST(Ending, OfASearchIsInItsDeepestCall) {
  const char* outline =
      "{'line':1,'kind':'function','name':'f','last':4},"
      "{'line':2,'in':0,'kind':'if','test':{'text':'done'}},{'line':3,'in':1,'kind':'return'},"
      "{'line':4,'in':0,'kind':'return','calls':['f']},"
      "{'line':5,'kind':'for'},{'line':6,'in':4,'calls':['f']}";
  const std::string last = " ['call','f',1,{'i':1}] 1 1+ 2 ['return',0]";
  EXPECT_EQ(ending_in(run_of(outline, "4 4+ 5" + last + " 4-")),
            "`f(1)` returned on line 3, and never called itself. `done` on line 2 was true. On "
            "this input, line 4 never ran.");
  EXPECT_EQ(ending_in(run_of(outline, "['call','f',1,{'i':0}] 1 1- 3" + last + " ['return',0]")),
            "The recursion went 2 calls deep, where `f(1)` returned on line 3. `done` on line 2 "
            "was true.");
}

TEST(Ending, IsNotToldOfACutOrACrash) {
  EXPECT_EQ(ending_in(run_of(two_loops, "2 2+ 3 3+ 4 7 ['cut']")), "");
  EXPECT_EQ(ending_in(run_of(two_loops, "2 2+ 3 3+ 4 7", true)), "");
}

TEST(Ending, IsNotGuessed) {
  // An exception leaves the loop; the loop runs twice; a table is filled to its end.
  EXPECT_EQ(ending_in(run_of(two_loops, "0 0+ 1 0- 2 2+ 3 3- 5 6 7")),
            "On this input, line 5 never ran.");
  EXPECT_EQ(ending_in(run_of(two_loops, "0 0+ 1 0- 2 2+ 3 3+ 4 7 2 2+ 3 3- 5 6 2- 7")), "");
  EXPECT_EQ(
      ending_in(run_of("{'line':1,'kind':'for'},{'line':2,'kind':'for','in':0},{'line':3,'in':1}",
                       "0 0+ 1 1+ 2 1- 0-")),
      "");
}

TEST(Ending, LeavesOutWhatAJudgeNeverRuns) {
  const char* outline =
      "{'line':1,'kind':'function','name':'solution','last':3},{'line':2,'in':0},"
      "{'line':3,'in':0,'aside':true},"
      "{'line':4,'kind':'function','name':'forgotten','last':6},{'line':5,'in':3},"
      "{'line':7,'kind':'function','name':'show','last':8},{'line':8,'in':5},"
      "{'line':9,'kind':'function','name':'main','last':10},{'line':10,'in':7,'calls':['show']},"
      "{'line':11,'calls':['main']}";
  EXPECT_EQ(ending_in(run_of(outline, "['call','solution',1,{}] 1 ['return',0]")),
            "On this input, lines 4 to 6 never ran.");
}

TEST(Ending, RecordsThatASolutionMakesUpDoNoHarm) {
  EXPECT_EQ(ending_in(run_of("{'line':1,'in':0,'kind':'break'},{'line':2,'in':7,'kind':'new'}",
                             "0 0+ 9 9- ['operand',5] 1 1-")),
            "");
}

}  // namespace
}  // namespace cardgame::trace
