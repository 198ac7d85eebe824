// The real languages, with scripted tools: whose fault a compile error is.
#include <gmock/gmock.h>

#include "check/scripted_host.hpp"

namespace cardgame::scripted {
namespace {

// The verdict, or what is said of the machine.
std::string outcome(const char* extension, const std::string& version, const std::string& errors,
                    const char* source = "") {
  const auto tools = [&](const languages::Arguments& words) {
    return text::contains(words.back(), "version") ? prints(version) : crashes(errors);
  };
  try {
    return name_of(judged({.source = source, .extension = extension, .tools = tools}).verdict());
  } catch (const MachineError& reason) {
    return reason.what();
  }
}

std::string lack_of(const std::string& method, const std::string& type) {
  return "/box/Main.java:5: error: cannot find symbol\n  q." + method +
         "();\n   ^\n  symbol:   method " + method + "()\n  location: variable q of type " + type +
         "<Integer>\n";
}

TEST(Toolchains, JavaIsTooOldOnlyForWhatANewerOneHas) {
  EXPECT_THAT(outcome(".java", "javac 17.0.9", lack_of("getFirst", "List")),
              testing::HasSubstr("line 5 seems to use `getFirst`, which needs javac 21 or later"));
  EXPECT_EQ(outcome(".java", "javac 17.0.9", lack_of("getFirst", "Queue"), "List<Integer> q;"),
            "CE");
  EXPECT_EQ(
      outcome(".java", "javac 17.0.9", lack_of("getFirst", "Queue") + lack_of("sise", "List")),
      "CE");
  EXPECT_EQ(outcome(".java", "javac 21.0.2", lack_of("getFirst", "List")), "CE");
  EXPECT_THAT(outcome(".java", "javac 1.8.0_412", ""),
              testing::HasSubstr("1.8.0_412, and checking needs 11"));
}

TEST(Toolchains, AnOldKotlinGivesNoCompileError) {
  const std::string errors = "/box/Main.kt:7:9: error: val cannot be reassigned\n";
  EXPECT_THAT(outcome(".kt", "info: kotlinc-jvm 1.3.31 (JRE 17)", errors),
              testing::HasSubstr("Kotlin 1.3.31 does not compile it (line 7: val cannot"));
  EXPECT_EQ(outcome(".kt", "info: kotlinc-jvm 2.0.21 (JRE 17)", errors), "CE");
}

TEST(Toolchains, NodeMustBe18) {
  const std::string errors = "/box/solution.cjs:3\nSyntaxError: Unexpected token '?'\n";
  EXPECT_THAT(outcome(".js", "v12.22.9\n", errors),
              testing::HasSubstr("12.22.9, and checking needs 18"));
  EXPECT_EQ(outcome(".js", "v18.19.0\n", errors), "CE");
}

TEST(Toolchains, GccAndPythonAreTooOldByTheirOwnWords) {
  const std::string print =
      "/box/solution.cpp:2:10: fatal error: print: No such file or directory\n";
  EXPECT_THAT(outcome(".cpp", "12.2.0\n", print), testing::HasSubstr("needs g++ 14"));
  EXPECT_EQ(outcome(".cpp", "14.1.0\n", print), "CE");
  const std::string match =
      "  File \"/box/solution.py\", line 3\n    match n:\n          ^\nSyntaxError: invalid "
      "syntax\n";
  EXPECT_THAT(outcome(".py", "Python 3.8.10\n", match), testing::HasSubstr("needs python3 3.10"));
  EXPECT_EQ(outcome(".py", "Python 3.11.2\n", match), "CE");
}

// The reasons for which the page's compiler withholds a verdict.
std::string doubt_in_page(const char* source, const Behaviour& behaviour,
                          Style judges = Style::program) {
  const auto links = [](const languages::Arguments&) {
    return prints("a.o: definition of __main_void");
  };
  return judged({.program = behaviour,
                 .judges = judges,
                 .host = browser,
                 .source = source,
                 .extension = ".cpp",
                 .tools = links},
                problem_of(piles()).suite({.count = 5}))
      .doubt();
}

TEST(Toolchains, NoCopyIsCompiledWithLinesThatTheSourceStartsWith) {
  const auto compiles_of = [](const char* source) {
    int count = 0;
    const auto tools = [&](const languages::Arguments& words) {
      count += text::is_among("/box/solution.cpp", words) ? 1 : 0;
      return crashes("/box/solution.cpp:3:1: error: ‘anser’ was not declared in this scope\n");
    };
    EXPECT_EQ(judged({.source = source, .extension = ".cpp", .tools = tools}).verdict(),
              Verdict::CE);
    return count;
  };
  EXPECT_EQ(compiles_of("#include <iostream>\nusing namespace std;\n"), 6);
  EXPECT_EQ(compiles_of("// mine\n#include<bits/stdc++.h>\n"), 4);
  EXPECT_EQ(compiles_of("#include <bits/stdc++.h> using namespace std;\n"), 4);
  EXPECT_EQ(compiles_of("#include <bits/stdc++.h>\n\nusing namespace std;\n"), 3);
}

TEST(Toolchains, ClangsCaveatsComeOfCodeAndNotOfComments) {
  const Behaviour out_of_memory =
      right_unless([](const Call& call) { return call.size() > 100; }, ends(Ending::memory));
  EXPECT_EQ(doubt_in_page("long best; int main() {}", one_more), "unjudged.short-long");
  EXPECT_EQ(doubt_in_page("long best; int main() {}", right), "");
  EXPECT_EQ(doubt_in_page("vector<size_t> t; int main() {}", out_of_memory),
            "unjudged.long-memory");
  EXPECT_EQ(doubt_in_page("long long a; /* too long */ int main() { puts(\"long\"); }", one_more),
            "");
  EXPECT_EQ(doubt_in_page("int main() { /* catch (...) */ }",
                          [](const Call&) { return crashes("solution.cpp:1"); }),
            "");
  EXPECT_EQ(doubt_in_page("#include \"bits/stdc++.h\"\nint main() { memset(a, 0, 1); }", right),
            "");
  EXPECT_EQ(doubt_in_page("int reverse(int a) {} int main() { reverse(1); }", right), "");
  EXPECT_EQ(doubt_in_page("int main() { static_cast<size_t>(1); }", one_more), "");
  EXPECT_EQ(doubt_in_page("int main() { memset(a, 0, 1); } // <cstring>", right),
            "unjudged.header");
}

TEST(Toolchains, OnlyAnArrayThatIsBothSizedByAVariableAndGivenValuesIsRefused) {
  const auto verdict = [](const char* source) {
    const auto warns = [](const languages::Arguments&) {
      return JobResult{
          .errors = "/box/solution.cpp:1:5: warning: variable length array ‘a’ is used [-Wvla]\n"};
    };
    return judged({.function = right,
                   .judges = Style::function,
                   .source = source,
                   .extension = ".cpp",
                   .tools = warns},
                  problem_of(piles()).suite({.count = 3}))
        .verdict();
  };
  EXPECT_EQ(verdict("int solution() { int a[n] = {0}; }"), Verdict::CE);
  EXPECT_EQ(verdict("int solution() { int a[n], b[M] = {0}; }"), Verdict::AC);
}

TEST(Toolchains, TheOrderOfArgumentsMattersOnlyWhereTwoRead) {
  const char* twice =
      "int one() { cin >> x; } int pile() { one(); } int main() { best(pile(), pile()); }";
  EXPECT_EQ(doubt_in_page(twice, right), "unjudged.argument-order");
  EXPECT_EQ(doubt_in_page(twice, making("ties-score")), "unjudged.argument-order");
  EXPECT_EQ(doubt_in_page(twice, right, Style::function), "");
  EXPECT_EQ(doubt_in_page("int one() { cin >> x; } int main() { max(go(1), go(one())); }", right),
            "");
}

}  // namespace
}  // namespace cardgame::scripted
