#include "judge/languages/style.hpp"

#include <gtest/gtest.h>

namespace cardgame::judge {
namespace {

std::vector<Style> styles_of(const char* file, std::string_view source) {
  const Toolchain& toolchain = *toolchain_for(file);
  const Shape shape{{{"left", true, {}}, {"right", true, {}}}, 1};
  return likely_styles(without_comments(source, toolchain.line_comment), toolchain, shape);
}

TEST(Style, FollowsTheShapeOfSolutionAndTheUseOfInput) {
  const std::vector program{Style::program};
  const std::vector function{Style::function};
  const std::vector both{Style::function, Style::program};
  EXPECT_EQ(styles_of("a.py", "def solution(l: list[int], r: dict[int, int],):"), function);
  EXPECT_EQ(styles_of("a.py", "def solution(l, r, memo=None): # input()"), function);
  EXPECT_EQ(styles_of("a.py", "'''def solution(a, b)'''\nn = input()"), program);
  EXPECT_EQ(styles_of("a.py", "def solution(n, l, r): pass\ninput()"), program);
  EXPECT_EQ(styles_of("a.PY", "def solution(i, j): pass\ninput()"), both);
  EXPECT_EQ(styles_of("a.js", "const solution = (l, r) => 0"), function);
  EXPECT_EQ(styles_of("a.js", "var solution = function (l, r) {}"), function);
  EXPECT_EQ(styles_of("a.cpp", "/* int solution(V a, V b) */ int my_solution(V a, V b);"), program);
  EXPECT_EQ(styles_of("a.c", "int solution(int l[], size_t n, int r[], size_t m)"), function);
  EXPECT_EQ(styles_of("a.c", "int solution(int i, int j)"), program);
}

}  // namespace
}  // namespace cardgame::judge
