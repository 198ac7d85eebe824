#include "text/strings.hpp"

#include <gmock/gmock.h>

namespace cardgame {
namespace {

struct Pupil {
  std::string name;
  int marks;
};

TEST(Items, AreFoundAndSortedWithTheFirstOfEqualsFirst) {
  std::vector<Pupil> pupils{{"kim", 31}, {"lee", 100}, {"park", 31}, {"choi", 100}};
  EXPECT_EQ(find_by(pupils, &Pupil::marks, 100), &pupils[1]);
  EXPECT_EQ(find_by(pupils, &Pupil::name, "yoon"), nullptr);
  sort_by(pupils, &Pupil::marks, std::greater());
  EXPECT_THAT(mapped(pupils, &Pupil::name), testing::ElementsAre("lee", "choi", "kim", "park"));
  sort_by(pupils, &Pupil::marks);
  EXPECT_THAT(mapped(pupils, &Pupil::name), testing::ElementsAre("kim", "park", "lee", "choi"));
}

TEST(Strings, ANumberIsAllOfItsTextAndFitsItsType) {
  EXPECT_EQ(text::number_in("-2147483649"), -2147483649);
  EXPECT_EQ(text::number_in<int>("-2147483649"), std::nullopt);
  EXPECT_EQ(text::number_in<std::uint64_t>("-1"), std::nullopt);
  for (const char* other : {"", " 1", "1 ", "+1", "1.0", "1e3"})
    EXPECT_EQ(text::number_in(other), std::nullopt) << other;
}

}  // namespace
}  // namespace cardgame
