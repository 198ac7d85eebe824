#include "problem/compare.hpp"

#include <gmock/gmock.h>

namespace cardgame {
namespace {

std::string objection_to(std::string_view expected, std::string_view actual,
                         const Comparison& how = {}) {
  const Ruling ruling = compare(expected, actual, how);
  return ruling.accepts ? "" : Translator()(*ruling.objection);
}

TEST(Compare, BlanksDoNotCountUnlessAFlagSaysSo) {
  EXPECT_EQ(objection_to("1 2\n3\n", "  1\r\n2\t3"), "");
  EXPECT_EQ(objection_to("", "\n\n"), "");
  EXPECT_NE(objection_to("1 2\n", "1  2\n", {.heeds_blanks = true}), "");
  EXPECT_NE(objection_to("12\n", "1 2\n"), "");
}

TEST(Compare, NamesTheFirstPlaceWhereTheyDiffer) {
  EXPECT_EQ(objection_to("1 2\n3 4 5\n", "1 2\n3 9 6\n"),
            "They first differ in line 2, word 2: expected `4`, but got `9`.");
  EXPECT_EQ(objection_to("1\n2\n", "1\n"),
            "The output ends too soon: the right one goes on with `2`, in line 2, word 1.");
  EXPECT_EQ(objection_to("1\n", "1 \x1b\n"),
            "The output goes on after the right one has ended: `\\x1b`, in line 1, word 2.");
  const std::string start(500, '7');
  EXPECT_EQ(
      objection_to(start + "1", start + "2"),
      "They first differ in line 1, word 1: expected `...77777777771`, but got `...77777777772`.");
}

TEST(Compare, CaseAndToleranceCountOnlyByFlag) {
  EXPECT_THAT(objection_to("YES", "yes"), testing::HasSubstr("capital letters"));
  EXPECT_EQ(objection_to("YES", "yes", {.ignores_case = true}), "");
  EXPECT_THAT(objection_to("1.0", "1"), testing::HasSubstr("needs a checker"));
  EXPECT_THAT(objection_to("1234567.89", "1234567.12"), testing::EndsWith("got `1234567.12`."));
  const Comparison absolute{.absolute_tolerance = 1e-3};
  const Comparison relative{.relative_tolerance = 1e-3};
  EXPECT_EQ(objection_to("0.5", "5.005e-1", absolute), "");
  EXPECT_NE(objection_to("1000", "1000.5", absolute), "");
  EXPECT_EQ(objection_to("1000", "1000.5", relative), "");
  EXPECT_NE(objection_to("0.001", "0.0015", relative), "");
  for (const char* odd : {"nan", "inf", "1e999", "0x1", "1x", ""})
    EXPECT_NE(objection_to("1", odd, absolute), "") << odd;
}

TEST(Compare, NoticesSpacingThatAJudgeOfLinesWouldRefuse) {
  EXPECT_FALSE(differ_in_spacing("1 2\n3\n", "1 2 \n3"));
  EXPECT_TRUE(differ_in_spacing("1 2\n", "1\n2\n"));
  EXPECT_TRUE(differ_in_spacing(" *\n**\n", "*\n**\n"));
  EXPECT_TRUE(differ_in_spacing("1\n\n2\n", "1\n2\n"));
}

}  // namespace
}  // namespace cardgame
