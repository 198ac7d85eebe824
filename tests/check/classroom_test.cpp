// The rules of a class that need no solution to run.
#include <gtest/gtest.h>

#include <set>

#include "classroom/feedback.hpp"
#include "classroom/file_kinds.hpp"
#include "classroom/mark_book.hpp"
#include "classroom/names.hpp"
#include "classroom/roster.hpp"
#include "classroom/rows.hpp"
#include "classroom/seal.hpp"
#include "games/coach/problems.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

using check::Verdict;

Submission judged(Verdict verdict, int score, std::size_t passed_up_to = 0) {
  const check::Result result{.verdict = verdict, .score = score, .passed_up_to = passed_up_to};
  return {.path = "", .label = "", .report = check::Report({result})};
}

Submission unjudged(Unchecked::Cause cause) { return {"", "", Unchecked{cause, Error("why")}}; }

std::ptrdiff_t counted_of(std::vector<Submission> submissions) {
  const Student student{"", std::move(submissions)};
  return &student.counted() - student.submissions.data();
}

TEST(Classroom, TheBestSolutionCounts) {
  EXPECT_EQ(counted_of({judged(Verdict::WA, 31), judged(Verdict::TLE, 64)}), 1);
  EXPECT_EQ(counted_of({judged(Verdict::CE, 0), judged(Verdict::WA, 0)}), 1);
  EXPECT_EQ(counted_of({judged(Verdict::WA, 0, 2), judged(Verdict::RE, 0, 5)}), 1);
  EXPECT_EQ(counted_of({judged(Verdict::AC, 100), judged(Verdict::AC, 100)}), 0);
}

TEST(Classroom, OnlyAPassOutranksWhatMayBeRight) {
  EXPECT_EQ(counted_of({judged(Verdict::TLE, 64), unjudged(Unchecked::Cause::host)}), 1);
  EXPECT_EQ(counted_of({judged(Verdict::WA, 0), Submission{}}), 1);
  EXPECT_EQ(counted_of({judged(Verdict::WA, 0), unjudged(Unchecked::Cause::unreadable)}), 1);
  EXPECT_EQ(counted_of({unjudged(Unchecked::Cause::host), judged(Verdict::AC, 100)}), 1);
}

TEST(Classroom, AWithheldVerdictLeavesNoMark) {
  const Problem& problem = problem_of(all_games()[0]);
  Classroom classroom{problem, 1, {{"=a", {{"a.c", "a.c"}}}}};
  classroom.students[0].submissions[0].record(
      problem,
      check::Report({{.verdict = Verdict::RE, .score = 0}, {}, {{.doubt = Message("why")}}}), {});
  EXPECT_EQ(csv_rows(classroom, classroom.students[0], {}),
            "a.c,,,,,,,,,,,,,why,,,,,,,'=a,true,\r\n");
}

TEST(Classroom, AWithheldVerdictKeepsWhatWasFound) {
  const Problem& problem = problem_of(all_games()[0]);
  Classroom classroom{problem, 1, {{"a", {{"a.c", "a.c"}}}}};
  const Student& student = classroom.students[0];
  const check::Run run{{.answer = "5"}, problem.examples()[0]};
  const check::Finding stray{.rank = check::Rank::memory,
                             .mistakes = {"out-of-bounds"},
                             .line = 2,
                             .doubt = Message("unjudged.no-exceptions")};
  classroom.students[0].submissions[0].record(
      problem,
      check::Report({{.verdict = Verdict::WA, .cases = 3, .score = 0}, {{run, run}}, {stray}},
                    {"first\nsecond\n"}),
      {Language::english});
  const Entry entry = entry_of(classroom, student, Reveal::cause, {});
  std::string cells;
  for (const char* column : {"verdict", "score", "deal", "line", "mistakes"})
    cells += entry.cell(column) + ";";
  EXPECT_EQ(cells, ";;\"[3, 2, 5], [2, 4, 1]\";2;out-of-bounds;");
  EXPECT_TRUE(text::contains(entry.cells.back(), "command line"));
  const std::string page = page_for(problem, student, Reveal::cause, {}).text;
  EXPECT_TRUE(text::contains(page, "<li class=\"faulty\">second"));
  EXPECT_TRUE(text::contains(page, "smallest failing deal"));
  EXPECT_FALSE(text::contains_any(page, {"command line", "/ 100 marks"}));
}

using Texts = std::map<std::string, std::string>;  // by path

Roster joined_roster(const Listed& chosen, const std::string& folder, const Texts& texts) {
  Roster roster = make_roster({chosen});
  join_programs(roster, all_game_names(),
                [&](const std::string& path) { return texts.at(path.substr(folder.size() + 1)); });
  return roster;
}

Listed folder_with(const std::string& path, const Texts& texts) {
  Listed folder{path, true};
  for (const auto& [name, text] : texts) folder.inside.push_back({(path + "/").append(name)});
  return folder;
}

// Each program as its files: + is linked, ~ is far, and | comes before a rival.
std::string programs_of(const Texts& texts) {
  const Roster roster =
      joined_roster({"class", true, {folder_with("class/a", texts)}}, "class/a", texts);
  std::string programs;
  for (const Submission& one : roster.students[0].submissions) {
    programs += one.label.substr(2);
    for (const auto& part : one.companions.files) {
      programs += std::array{" ", " +", " ~"}[static_cast<int>(part.bond)] + part.path;
      if (!part.rival.empty()) programs += "|" + part.rival;
    }
    programs += ";";
  }
  return programs;
}

// Of loose files: ? may lack a part, and - is not checked.
std::string students_of(const Texts& texts) {
  std::string names;
  for (const Student& student : joined_roster(folder_with("x", texts), "x", texts).students) {
    const Submission& one = student.submissions[0];
    names += student.name + (one.companions.may_lack_a_part ? "? " : one.unchecked ? "- " : " ");
  }
  return names;
}

TEST(Classroom, WholeSolutionsStayApart) {
  const std::string c = "int n; static int go() {} int max(int a) {} int main() { go(); max(n); }";
  EXPECT_EQ(programs_of({{"a.c", c}, {"b.c", c}, {"c.c", "int n; int go() {} int max() {}"}}),
            "a.c;b.c;c.c;");
  const std::string java = "class Main { static class Node {} void main() { new Node(); } }";
  EXPECT_EQ(
      programs_of({{"Main.java", java}, {"Node.java", "class Node {}"}, {"old/Main.java", java}}),
      "Main.java;Node.java;old/Main.java;");
}

TEST(Classroom, AProgramTakesTheNearestOfWhatItNeeds) {
  const std::string main = "class Main { void main() { Game.play(); /* Other */ } }";
  EXPECT_EQ(programs_of({{"v1/Main.java", main},
                         {"v1/Game.java", "class Game {}"},
                         {"v2/Main.java", main},
                         {"v2/Game.java", "class Game { Card c; }"},
                         {"v2/Card.java.txt", "record Card() {}"},
                         {"v2/Other.java", "class Other {}"}}),
            "v1/Main.java +v1/Game.java;v2/Main.java +v2/Game.java +v2/Card.java;v2/Other.java;");
  EXPECT_EQ(programs_of({{"main.c", "#include \"go.c\"\nint main() { go(); end(); }"},
                         {"go.c", "int go() {}"},
                         {"end.c", "void end() {}"}}),
            "main.c go.c +end.c;");
  EXPECT_EQ(programs_of({{"Main.kt", "fun main() { play() }"}, {"Game.kt", "fun play() {}"}}),
            "Main.kt +Game.kt;");
}

TEST(Classroom, AProgramTakesWhatItsPathsSpell) {
  EXPECT_EQ(programs_of({{"main.c", "#include \"include/Game.h\"\nint main() {}"},
                         {"include/game.h", "a"},
                         {"old/game.h", "b"}}),
            "main.c include/Game.h;");
  EXPECT_EQ(
      programs_of({{"main.js", "require('./lib/game')"}, {"game.js", ""}, {"lib/game.js", ""}}),
      "game.js;main.js lib/game.js;");
  EXPECT_EQ(programs_of({{"main.py", "from collections import deque; from a.game import b as c"},
                         {"a/game.py", "try: from . import rules  # import c"},
                         {"a/rules.py", ""},
                         {"a/c.py", ""},
                         {"game.py", ""},
                         {"week2/deque.py", ""}}),
            "a/c.py;game.py;main.py a/game.py a/rules.py;week2/deque.py;");
  EXPECT_EQ(programs_of({{"Main.java", "import my.rules.*; class Main { void main() { Game g; } }"},
                         {"Game.java", "class Game {}"},
                         {"my/rules/Game.java", "package my.rules; public class Game {}"}}),
            "Game.java;Main.java +my/rules/Game.java;");
}

TEST(Classroom, PythonImportsOverSeveralLinesAndByItsOwnPath) {
  const auto with = [](const char* main) {
    return programs_of({{"main.py", main}, {"lib/game.py", ""}});
  };
  EXPECT_EQ(with("from lib import (  # )\r\n  game,\r\n)"), "main.py lib/game.py;");
  EXPECT_EQ(with("import sys, \\\n lib.game"), "main.py lib/game.py;");
  EXPECT_EQ(with("sys.path.append(here + '/lib')\nimport game"), "main.py lib/game.py;");
}

TEST(Classroom, AGuessedPartIsKnownAsOne) {
  const std::string main = "int play(); int main() { play(); }";
  EXPECT_EQ(programs_of({{"main.c", main}, {"a.c", "int play() {}"}, {"b.c", "int play() { ; }"}}),
            "main.c +a.c|b.c;");
  EXPECT_EQ(programs_of({{"main.c", main}, {"week2/a.c", "int play() {}"}}), "main.c ~week2/a.c;");
  EXPECT_EQ(programs_of({{"main.c", "#include <game.h>\n" + main},
                         {"include/game.h", ""},
                         {"lib/a.c", "int play() { ; }"},
                         {"lib/game.c", "int play() {}\n#ifdef TEST\nint main() {}\n#endif"}}),
            "lib/game.c;main.c include/game.h +lib/game.c|lib/a.c;");
}

TEST(Classroom, LooseFilesAreOneStudentOnlyIfTheyAreOneProgram) {
  const std::string needy = "#include \"game.h\"\nint main() {}";
  EXPECT_EQ(students_of({{"hw3.c", needy}, {"game.h", ""}}), "x ");
  EXPECT_EQ(students_of({{"kim.c", needy}, {"lee.c", "int main() {}"}, {"game.h", ""}}),
            "game.h- kim.c? lee.c ");
  const std::string java = "class Main { void main() { Game.play(); } }";
  EXPECT_EQ(students_of({{"Main.java", java}, {"Game.java", "class Game {}"}}), "x ");
  EXPECT_EQ(students_of({{"a.java", java}, {"b.java", java}, {"c.java", "class Game {}"}}),
            "a.java? b.java? c.java- ");
  EXPECT_EQ(students_of({{"kim.py", "import lee"}, {"lee.py", "input()"}}), "kim.py lee.py ");
  EXPECT_EQ(
      students_of({{"kim.c", "int main() { max(); }"}, {"park.c", "int max() {} int mian() {}"}}),
      "kim.c? park.c ");
  EXPECT_EQ(students_of({{"two.c", "int n(); int main() { n(); }"}, {"util.c", "int n() {}"}}),
            "x ");
}

TEST(Classroom, LateWorkThatIsNotJudgedSparesAMark) {
  std::vector<Student> students{{"a", {judged(Verdict::AC, 100)}}};
  const Changes changes = add_late_work(students, {{"a", {unjudged(Unchecked::Cause::no_source)}}});
  EXPECT_EQ(changes.spared, std::vector<std::string>{"a"});
  EXPECT_TRUE(students[0].counted().passed());

  add_late_work(students, {{"a", {{"new.c", "new.c"}}}});
  EXPECT_TRUE(as_marked(students[0]).counted().passed());
  students[0].submissions[0] = unjudged(Unchecked::Cause::host);
  EXPECT_TRUE(as_marked(students[0]).counted().passed());
  students[0].submissions[0] = judged(Verdict::WA, 0);
  EXPECT_FALSE(as_marked(students[0]).counted().passed());
}

TEST(Classroom, AFolderThatHasLostMostStudentsRemovesNobody) {
  const auto removed_of = [](std::size_t students, std::size_t staying) {
    MarkBook book;
    for (std::size_t one = 0; one < students; ++one)
      book.push_back({{std::to_string(one)}, "", {}, "", "class"});
    MarkBook checked(book.begin(), book.begin() + static_cast<std::ptrdiff_t>(staying));
    return add_to(book, checked, "class").removed.size();
  };
  EXPECT_EQ(removed_of(3, 1), 2U);
  EXPECT_EQ(removed_of(8, 4), 4U);
  EXPECT_EQ(removed_of(4, 1), 0U);
  EXPECT_EQ(removed_of(2, 0), 0U);
}

TEST(Classroom, TwoPartsOfOneProgramAreNoRivals) {
  EXPECT_EQ(programs_of({{"main.cpp", "#include \"a.h\"\n#include \"b.h\"\nint main() { init(); }"},
                         {"a.h", ""},
                         {"b.h", ""},
                         {"a.cpp", "void A::init() {}"},
                         {"b.cpp", "void B::init() {}"}}),
            "main.cpp a.h b.h +a.cpp +b.cpp;");
}

TEST(Classroom, ANameWithAStudentsNumberIsSomebodys) {
  for (const char* name : {"hw_3 (1).c", "과제3", "boj10835.py", "10835.c"})
    EXPECT_TRUE(is_nameless(name, all_game_names())) << name;
  for (const char* name : {"hw3_2023001.c", "2023003_과제", "3", "kim.c"})
    EXPECT_FALSE(is_nameless(name, all_game_names())) << name;
}

TEST(Classroom, AHelperThatMayBeASolutionIsCheckedToo) {
  EXPECT_EQ(programs_of({{"test.py", "import main"}, {"main.py", "print(input())"}}),
            "main.py;test.py main.py;");
  EXPECT_EQ(programs_of({{"Main.java", "class Main { void main() { new Solution(); } }"},
                         {"Solution.java", "class Solution { int solution() {} }"}}),
            "Main.java +Solution.java;Solution.java;");
  EXPECT_EQ(programs_of({{"a.py", "import b"}, {"b.py", "import a"}}), "a.py b.py;b.py a.py;");
}

TEST(Classroom, NobodyIsTakenForFeedbackOrForNotes) {
  const Listed copy{.path = "x/a/index.html", .is_page = true};
  const Listed saved_into{.path = "x/b",
                          .is_folder = true,
                          .inside = {{"x/b/b.c"}, {"x/b/b.swift"}},
                          .is_hosts_own = true};
  const Listed both{"x/c", true, {{"x/c/draft.c"}, {"x/c/final.zip"}}};
  const Roster roster = make_roster(
      {{"x", true, {{"x/a", true, {copy, {"x/a/a.zip"}}}, saved_into, both, {"x/notes.zip"}}}});
  ASSERT_EQ(roster.students.size(), 4U);
  EXPECT_EQ(roster.students[2].submissions[0].unopened, "final.zip");
}

TEST(Classroom, StudentsComeInTheOrderOfARegister) {
  const Roster roster =
      make_roster({{"x", true, {{"x/10.c"}, {"x/\u1102\u1161.c"}, {"x/가.c"}, {"x/2.c"}}}});
  std::string names;
  for (const Student& student : roster.students) names += student.name + " ";
  EXPECT_EQ(names, "2.c 10.c 가.c 나.c ");
}

TEST(Classroom, NoTwoStudentsShareAName) {
  const Roster roster = make_roster({{"x/가.c"}, {"x/\u1100\u1161.c"}, {"x/\xB0\xA1.c"}});
  ASSERT_EQ(roster.students.size(), 3U);
  EXPECT_EQ(roster.students[0].name, "가.c");
  EXPECT_EQ(roster.students[2].name, "가.c (3)");
  EXPECT_EQ(make_roster({{"x/\u1100\u1161.c"}, {"x/가.c"}}).students[1].name, "가.c");
  EXPECT_NE(page_name("é"), "é.html");
}

TEST(Classroom, NoTwoStudentsShareAPageEvenOnWindows) {
  std::string accents = "e";
  std::string syllables;
  for (int count = 0; count < 120; ++count) {
    accents += "\u0301";
    syllables += "값";
  }
  std::set<std::string> taken{"index.html", "con.html", "nul.c.html"};
  const std::vector<std::string> students{"kim",
                                          "Kim",
                                          "a:b",
                                          "a?b",
                                          "a_b",
                                          "index",
                                          "con",
                                          "nul.c",
                                          accents,
                                          accents + "x",
                                          syllables + "1" + syllables,
                                          syllables + "2" + syllables};
  for (const std::string& student : students) {
    const std::string name = page_name(student);
    EXPECT_TRUE(taken.insert(text::lowercase(name)).second) << name;
    EXPECT_LE(name.size(), 255U);
    EXPECT_EQ(name.find_first_of(":?"), name.npos);
  }
  EXPECT_EQ(page_name("1반 홍길동"), "1반 홍길동.html");
}

}  // namespace
}  // namespace cardgame::classroom
