#include "problem/values.hpp"

#include <gmock/gmock.h>

namespace cardgame {
namespace {

using testing::HasSubstr;
using ValueKind = Type::Kind;

std::string ruling_on(std::string_view expected, std::string_view actual,
                      ValueKind kind = ValueKind::integer) {
  const Ruling ruling = compare_values(expected, actual, {kind});
  return ruling.accepts ? "right" : ruling.objection ? Translator()(*ruling.objection) : "wrong";
}

TEST(Values, LongsAreExact) {
  EXPECT_EQ(ruling_on("9007199254740993", "9007199254740993"), "right");
  EXPECT_EQ(ruling_on("9007199254740993", "9007199254740992"), "wrong");
  EXPECT_EQ(ruling_on("9007199254740993", "9007199254740992.0"), "wrong");
  EXPECT_EQ(ruling_on("-1", "18446744073709551615"), "wrong");
  EXPECT_EQ(ruling_on("10000000", "10000000.5"), "wrong");
  EXPECT_EQ(ruling_on("3", "3.0"), "right");
}

TEST(Values, DoublesHaveATolerance) {
  EXPECT_EQ(ruling_on("0.3", "0.30000000000000004", ValueKind::real), "right");
  EXPECT_EQ(ruling_on("[2000000.0]", "[2000001]", ValueKind::real), "right");
  EXPECT_EQ(ruling_on("0.3", "0.30001", ValueKind::real), "wrong");
  EXPECT_THAT(ruling_on("0.3", "NaN", ValueKind::real), HasSubstr("no double"));
}

TEST(Values, TheFirstDifferenceIsNamed) {
  EXPECT_THAT(ruling_on("[[1], [2, 3]]", "[[1], [2, 4]]"), HasSubstr("at [1][1]: expected `3`"));
  EXPECT_THAT(ruling_on("[1, 2]", "[1]"), HasSubstr("length 2, but got one of length 1"));
  EXPECT_THAT(ruling_on("[[1], []]", "[[1], [0]]"), HasSubstr("At [1]"));
  EXPECT_THAT(ruling_on("7", "\"7\""), HasSubstr("another type"));
  EXPECT_THAT(ruling_on("[7]", "7"), HasSubstr("another type"));
  EXPECT_THAT(ruling_on("7", "None"), HasSubstr("without returning"));
  EXPECT_EQ(ruling_on("\"a b\"", "\"a  b\"", ValueKind::text), "wrong");
}

TEST(Values, ACallMustFitTheSignature) {
  const Signature signature{{{"n", {ValueKind::real}}, {"names", {ValueKind::text, 1}}}, Type()};
  const auto call = [&](const std::string& arguments) -> std::string {
    try {
      return call_with(arguments, signature).arguments;
    } catch (const Error& fault) {
      return fault.what();
    }
  };
  EXPECT_EQ(call("[3,\n[\"\\uac00\",\"b\"]]"), "3.0, [\"가\", \"b\"]");
  EXPECT_THAT(call("[3]"), HasSubstr("one JSON array of 2 values"));
  EXPECT_THAT(call("[3, [1]]"), HasSubstr("`names` is String[]"));
  EXPECT_THAT(call(std::string(100'000, '[') + std::string(100'000, ']')), HasSubstr("expected"));
}

}  // namespace
}  // namespace cardgame
