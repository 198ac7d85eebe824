// What is found in a source or its compile errors.
#include <gtest/gtest.h>

#include "games/coach/problems.hpp"
#include "languages/lookalikes.hpp"
#include "languages/pasting.hpp"
#include "languages/suspicions.hpp"

namespace cardgame::languages {
namespace {

Arguments lookalikes(const char* extension, const char* source, const char* game = "two-piles") {
  return lookalikes_in(source, *toolchain_for(extension),
                       problem_of(find_game(game)).brief().signature);
}

TEST(Lookalikes, AreAllThatANewNameWouldMend) {
  const char* java = R"java(class A {
    A(int[] a, int[] b) {}
    public A(int[] a, int b[]) {}
    int first(int[] a, int[] b) { return second(a, b); }
    static long second(final int a[], int... b) { String s = "int quoted(int[] a, int[] b)"; }
    // int remark(int[] a, int[] b)
    void fill(int[] a, int[] b) {}
    int[] merge(int[] a, int[] b) {}
    int boxed(List<Integer> a, List<Integer> b) {}
    int step(int[] a, int[] b, int i) {}
    int max(int a, int b) {} })java";
  EXPECT_EQ(lookalikes(".java", java), (Arguments{"first", "second"}));
  EXPECT_EQ(lookalikes(".cpp", R"(int first(vector<int> a, vector<int> b);
    int big = 1'000; char brace = '{';
    int first(vector<int> a, vector<int> b) {}
    struct S { int method(vector<int> a, vector<int> b) {} };
    int arrays(int a[], int b[]) {}
    long long second(const std::vector<int>& a, vector <int> &b) {})"),
            (Arguments{"first", "second"}));
  EXPECT_EQ(
      lookalikes(".c", "int a(int l[], size_t n, int* r, int m) {} int b(int l[], int r[]) {}"),
      Arguments{"a"});
  EXPECT_EQ(lookalikes(".kt",
                       "fun a(coin: Int, cards: IntArray) = 1\nfun b(l: IntArray, r: IntArray) = 1",
                       "n-plus-one"),
            Arguments{"a"});
  for (const char* broken : {"int a(", "int a(int[] a, \"", "/* (", "int a(,)", "'\\"})
    EXPECT_EQ(lookalikes(".java", broken), Arguments{});
}

TEST(Pasting, IsKnownByItsErrors) {
  const std::map<std::string, std::string> notes{
      {"error: package org.junit.jupiter.api does not exist\nimport", "test-library org.junit"},
      {"error: package junit.framework does not exist\nimport", "test-library junit.framework"},
      {"error: cannot find symbol\n  @Test\n", "test-library @Test"},
      {"error: unresolved reference: junit\nimport org.junit.Test", "test-library org.junit"},
      {"fatal error: gtest/gtest.h: No such file or directory", "test-library gtest"},
      {"error: package my.tools does not exist\nimport my.tools.In;", "foreign-package my.tools"},
      {"error: package java.utill does not exist\nimport java.utill.*;", ""},
      {"error: package system does not exist\n system.out.println(1);", ""},
      {"error: redefinition of ‘int solution(std::vector<int>)’", "defined-twice solution"},
      {"error: redefinition of 'main'", "defined-twice main"},
      {"error: redefinition of ‘int solutions’", ""},
      {"error: duplicate class: Solution", "defined-twice Solution"},
      {"error: method solution(int[]) is already defined in class A", "defined-twice solution"},
      {"error: method helper(int) is already defined in class Solution", ""},
      {"error: method solution in class A cannot be applied to given types;", ""},
      {"SyntaxError: Identifier 'solution' has already been declared", "defined-twice solution"}};
  for (const auto& [errors, expected] : notes) {
    std::string found;
    for (const Message& note : signs_of_pasting("", errors))
      found += note.id.substr(note.id.find('.') + 1) + " " + note.arguments.at(0);
    EXPECT_EQ(found, expected) << errors;
  }
}

TEST(Pasting, NamesInvisibleCharactersIfTheCompilerDoes) {
  const char* source = "# don't\n\n\n\n\u200B\n\u00A0\u00A0n = 1";
  EXPECT_EQ(signs_of_pasting(source, "non-printable character U+200B").at(0).arguments,
            Arguments{"5 (U+200B), 6 (U+00A0)"});
  EXPECT_TRUE(signs_of_pasting(source, "\u00A0\u00A0n = 1)\nSyntaxError: unmatched ')'").empty());
}

TEST(Suspicions, AreOfSharingAndOfIdleMemos) {
  using Kind = check::Remark::Kind;
  const std::map<std::string, std::optional<Kind>> sources{
      {"dp = new Array(n).fill(new Array(n).fill(0)); dp[0][0];", Kind::may_share_rows},
      {"Arrays.fill(dp, new int[n]); dp[0][0] = 1;", Kind::may_share_rows},
      {"row = []; for (;;) dp.push(row); dp[i][j] = 1;", Kind::may_share_rows},
      {"int[] row = new int[n]; for (;;) { dp[i] = row; } dp[i][j]++;", Kind::may_share_rows},
      {"dp = Array.from({length: n}, () => Array(n).fill(-1)); dp[0][0] = 0;", {}},
      {"for (int[] row : dp) Arrays.fill(row, -1); dp[0][0] = 0;", {}},
      {"const go = (a, b) => { a.shift(); return go(a, b); }", Kind::may_share_list},
      {"function play(a) { a.shift(); }", {}},
      {"int go(int i) { if (dp[i][i] >= 0) return dp[i][i]; return go(i + 1); }",
       Kind::may_not_write_memo},
      {"int go(int i) { if (dp[i][i] >= 0) return dp[i][i]; return dp[i][i] = go(i + 1); }", {}},
      {"int go(int i) { int& r = dp[i][i]; return r = go(i + 1); }", {}},
      {"int go(int i) { int r = dp[i][i]; if (r != -1) return r; return r = go(i + 1); }",
       Kind::may_not_write_memo},
      {"int go(int i) { int* r = &d[i][i]; if (*r != -1) return *r; return *r = go(i); }", {}},
      {"const input = []; const [[n], a, b] = input; dp[0][0] = 1;", {}},
      {"go = [&](int l) { return dp[l][l] = go(l + 1); };", {}},
      {"for (;;) { const row = []; dp.push(row); } dp[0][0] = 1;", {}},
      {"int go(int j) { if (c[1][j] < 9) return c[1][j] + go(j + 1); }", {}},
      {"function go(l) { path.push(l); go(l + 1); path.pop(); }", {}},
      {"fill( a[ ][ ( f(", {}}};
  for (const auto& [source, kind] : sources) {
    const std::vector<check::Remark> remarks = suspicions_in(source);
    EXPECT_EQ(remarks.empty() ? std::nullopt : std::optional(remarks[0].kind), kind) << source;
  }
}

}  // namespace
}  // namespace cardgame::languages
