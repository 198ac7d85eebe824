// What is found in a source or its compile errors, and when a report shows it.
#include <gtest/gtest.h>

#include "judge/findings.hpp"
#include "languages/lookalikes.hpp"
#include "languages/pasting.hpp"

namespace cardgame::languages {
namespace {

using check::Verdict;

Arguments lookalikes(const char* extension, const char* source, const char* game = "two-piles") {
  return lookalikes_in(source, *toolchain_for(extension), find_game(game).shape);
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
    for (const Error& note : signs_of_pasting("", errors))
      found += note.id().substr(note.id().find('.') + 1) + " " + note.arguments().at(0);
    EXPECT_EQ(found, expected) << errors;
  }
}

check::Report failing(Verdict verdict, std::size_t cards, int card = 1) {
  const check::Run run{{}, Deal{{std::vector(cards, card), std::vector(cards, card)}}, 0};
  return {.verdict = verdict, .counterexample = run, .watched = run};
}

check::Report passing(double seconds) {
  return {.verdict = Verdict::AC, .peak_seconds = seconds, .passed_up_to = 2000};
}

// The warning that is shown, with a ! if its line is blamed.
std::string shown(const char* warning, check::Report report, bool in_browser = false) {
  judge::add_findings({.file_name = "", .warnings = {{7, Error(warning)}}},
                      {.in_browser = in_browser}, {5, check::mebibyte}, report);
  return report.warnings.empty() ? "" : report.warnings[0].text.id() + (report.line ? "!" : "");
}

TEST(Findings, RecursionIsToldOnlyWhereLoopsWouldHelp) {
  const char* id = "warning.slow-recursion";
  EXPECT_EQ(shown(id, failing(Verdict::TLE, 2000)), id);
  EXPECT_EQ(shown(id, failing(Verdict::MLE, 2000)), id);
  EXPECT_EQ(shown(id, passing(3)), id);
  EXPECT_EQ(shown(id, passing(6), true), id);
  EXPECT_EQ(shown(id, passing(3), true), "");
  EXPECT_EQ(shown(id, passing(2)), "");
  EXPECT_EQ(shown(id, failing(Verdict::TLE, 996)), "");
  EXPECT_EQ(shown(id, failing(Verdict::WA, 2000)), "");
}

TEST(Findings, BoxesAreBlamedOnlyWhereTheyCanDiffer) {
  const char* id = "warning.boxed-equality";
  EXPECT_EQ(shown(id, failing(Verdict::WA, 1, 128)), "warning.boxed-equality!");
  EXPECT_EQ(shown(id, failing(Verdict::WA, 1, 127)), "warning.boxed-equality-later");
  EXPECT_EQ(shown(id, failing(Verdict::TLE, 2000)), "warning.boxed-equality-later");
  EXPECT_EQ(shown(id, passing(1)), "");
}

}  // namespace
}  // namespace cardgame::languages
