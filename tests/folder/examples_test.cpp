#include <gmock/gmock.h>

#include "folder/examples/draft.hpp"
#include "folder/examples/typed_call.hpp"
#include "folder/layouts.hpp"
#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

using testing::HasSubstr;

// Its signature and its rows, or why it is refused.
std::string reading_of(std::string_view table) {
  try {
    const Examples examples = read_examples(table, "t");
    std::string all = examples.signature.declaration();
    for (const Example& row : examples.rows)
      all += " " + written(row.arguments) + "=" + written(row.result);
    return all;
  } catch (const ProblemError& fault) {
    return fault.what();
  }
}

TEST(Table, HangulInPartsIsReadAsWholeIfItsNamesAreInParts) {
  const std::string head =
      "\u1106\u1162\u1100\u1162\u1107\u1167\u11AB\u1109\u116E\t\u1100\u1161\u11B9\n";
  EXPECT_EQ(reading_of(head + "s\t\"\u1100\u1161\"\nresult\t1"),
            "int solution(String s) [\"가\"]=1");
  EXPECT_EQ(reading_of("n\tresult\t\u1109\u1165\u11AF\u1106\u1167\u11BC\n1\t2\tx"),
            "int solution(int n) [1]=2");
  EXPECT_THAT(reading_of("s\tresult\n\"\u1100\u1161\"\t2"), HasSubstr("\u1100\u1161"));
}

TEST(Table, EveryFormGivesTheSame) {
  for (const char* table : {
           "n\tnames\tresult\n1000\t[\"a b\", \"c|d\"]\ttrue\n-2\t[]\tfalse\n",
           "입출력 예\r\nn\tnames\treturn\t\r\n\r\n1,000\t[\"a b\",\"c|d\"]\ttrue\r\n"
           "-2\t[]\tfalse\r\n입출력 예 설명\r\n입출력 예 #1\r\n설명입니다.",
           "##### 입출력 예\n| n | names | result |\n|:--|---|--:|\n"
           "| 1000 | `[\"a b\", \"c\\|d\"]` | true |\n| -2 | \\[\\] | false |\n",
           "n|names|result\n-|-|-\n1000|[\"a b\",<br>\"c|d\"]|true\n-2|[]|false\n\nSome prose.",
           "Our table\nn|names|result\n1000|[\"a b\", \"c|d\"]|true\n-2 [] false",
           "매개변수\t값\nn\t1000\nnames\t[\"a b\", \"c|d\"]\n출력\ttrue\n"
           "매개변수\t값\nn\t-2\nnames\t[]\n출력\tfalse\n",
           "매개변수\t값\nn\t1000\nnames\t[\"a b\", \"c|d\"]\n출력\ttrue\n예제2\n"
           "매개변수\t값\nn\t-2\nnames\t[]\n출력\tfalse\n",
           "n   names   result\n1000  [\"a b\", \"c|d\"]  true\n-2 [] false\n",
           "n\tnames\tresult\n1000\t[“a b”,\u00A0“c|d”]\tTrue\n\u22122 [] False\n",
           "n\tnames\tresult\n1000\t['a b',\n 'c|d']\ttrue\n-2\t{}\tfalse\n",
           "n\tnames\tresult\n1000\t\"[\"\"a b\"\", \"\"c|d\"\"]\"\tTRUE\n-2\t[]\tFALSE\n",
           "no\t개수(n)\t이름(names)\t결과\t설명\n예1\t1000\t[\"a b\", \"c|d\"]\ttrue\t그냥\n"
           "예2\t-2\t[]\tfalse\n",
       }) {
    EXPECT_EQ(
        reading_of(table),
        "boolean solution(int n, String[] names) [1000, [\"a b\", \"c|d\"]]=true [-2, []]=false")
        << table;
  }
}

TEST(Table, AColumnGetsTheNarrowestTypeThatHoldsIt) {
  EXPECT_EQ(reading_of("a\tb\tc\tr\n1\t[[]]\t2\t[]\n3000000000\t[[\"x\"]]\t0.5\t[]"),
            "int[] solution(long a, String[][] b, double c) [1, [[]], 2.0]=[] "
            "[3000000000, [[\"x\"]], 0.5]=[]");
  EXPECT_EQ(reading_of("msg\tr\nKAKAO\t\"it's “so”\"\n1S2D*3T\t\"\""),
            "String solution(String msg) [\"KAKAO\"]=\"it's “so”\" [\"1S2D*3T\"]=\"\"");
  EXPECT_EQ(reading_of("no\tm\tr\n7\t1\t2"), "int solution(int no, int m) [7, 1]=2");
}

TEST(Table, ARefusalNamesTheRowAndTheCause) {
  for (const auto& [table, words] : std::vector<std::pair<std::string, const char*>>{
           {" \n", "is empty"},
           {"[1, 2]\t3\n[4]\t4", "line 1: the first row must hold the names"},
           {"n\n1", "a name for each parameter"},
           {"n\tr\n", "no example below"},
           {"n\tr\n1\t2\n\n3\t4\t5", "example 2 (line 4): it has 3 cells, but there are 2"},
           {"n\tr\n[1]\t2\n[1, 2\t3", "example 2 (line 3): `[1, 2` is no number"},
           {"n\tr\n[1, ..., 9]\t2", "example 1 (line 2): `[1, ..., 9]` is no number"},
           {"n\tr\n1\t2\n3개\t4", "example 2 (line 3): `3개` is no number"},
           {"n\tr\n[1, \"a\"]\t2", "not all of one type"},
           {"n\tr\n[1]\t2\n1\t2", "example 2 (line 3): `1` is of another type than `n`"},
           {"n\tr\n[]\t2", "empty array in every example"},
           {"n\tr\n1, 2, 3\t2", "`1, 2, 3` is no number"},
           {"매개변수\t값\nn\t1\ns\t\n출력\t2", "example 1 (line 3): each row of this table"},
           {"매개변수\t값\nn\t1\nm\t2\n출력\t3\t합", "example 1 (line 4): each row of this table"},
           {"매개변수\t값\nn\t1\nm\t2\n출력\n매개변수\t값\nn\t1\nm\t2\n출력\t3", "it has 3 cells"},
           {"매개변수\t값\nn\t1\nm\t2\n출력\t3\n매개변수\t값\nm\t5\nn\t4\n출력\t9",
            "example 2 (line 6): `m` stands where the first example has `n`"},
           {"n\tr\n[[[1]]]\t2", "more than two deep"},
           {"n\tr\n" + std::string(300'000, '['), "too large"},
       }) {
    EXPECT_THAT(reading_of(table), HasSubstr(words));
  }
}

TEST(Table, AUserMayTypeACallInAnyOfItsForms) {
  const Signature two = read_examples("n\tlist\tr\n1\t[\"a\"]\t1", "t").signature;
  for (const char* typed : {"2, [\"x=y\"]", "[2, [\"x=y\"]]", "solution(2, ['x=y']);",
                            "2\t[\"x=y\"]\t7", "2\n[\"x=y\"]\n", "n = 2\nlist = [\"x=y\"]\n"})
    EXPECT_EQ(typed_call(typed, two).arguments, "2, [\"x=y\"]") << typed;
  const Signature one = read_examples("list\tr\n[1]\t1", "t").signature;
  for (const char* typed : {"[5]", "[[5]]"}) EXPECT_EQ(typed_call(typed, one).arguments, "[5]");
  EXPECT_THROW(typed_call("2", two), Error);
}

// The lines that draw the arguments, in one.
std::string drawing_for(std::string_view table) {
  const std::string generator = draft(read_examples(table, "t"), {});
  return text::joined(text::split(text::between(generator, "generate():", "return"), " \n"), " ");
}

TEST(Draft, KeepsWhatAllTheExamplesKeep) {
  for (const auto& [table, code] : std::vector<std::pair<const char*, const char*>>{
           {"n\ta\tr\n2\t[5, 5]\t0\n3\t[1, 9, 2]\t0", "a = [randint(1, 9) for _ in range(n)]"},
           {"n\ta\tr\n3\t[5, 5]\t0\n4\t[1, 9, 2]\t0", "for _ in range(n - 1)]"},
           {"a\tr\n[9, 4]\t0\n[1, 7, 2]\t0", "distinct(a_len, lambda: randint(1, 9))"},
           {"a\tr\n[2, 1]\t0\n[1, 3, 2]\t0", "shuffled(range(1, 1 + a_len))"},
           {"n\ta\tr\n3\t[5, 5]\t0\n4\t[1, 9, 2]\t0", "n = randint(2, 10)"},
           {"a\tk\tr\n[5, 5, 1, 2]\t2\t0", "k = randint(1, a_len)"},
           {"a\tr\n[[1, 1, 0], [1, 1, 0], [0, 0, 1]]\t0", "symmetric("},
           {"a\tr\n[[0, 2, 5, 2, 2, 2, 2], [2, 0, 2, 2, 2, 2, 2], [5, 2, 0, 2, 2, 2, 2], [2, 2, 2, "
            "0, 2, 2, 2], "
            "[2, 2, 2, 2, 0, 2, 2], [2, 2, 2, 2, 2, 0, 2], [2, 2, 2, 2, 2, 2, 0]]\t0",
            "symmetric([[randint(2, 5) for"},
           {"n\ta\tr\n9\t[[2, 3]]\t0", "[[2, 3] for _ in"},
           {"x\tr\n0.001\t0\n0.004\t0", "round(uniform(0.001, 0.004), 5)"},
           {"a\tr\n[\"09:30\", \"11:05\", \"09:30\"]\t0",
            "\":\".join([str(randint(9, 11)).zfill(2), str(randint(5, 30)).zfill(2)])"},
           {"all\tsome\tr\n[\"ab\", \"cde\", \"f\"]\t[\"f\", \"f\"]\t0", "choice(all)"},
           {"a\tr\n[[1, 2, 50], [2, 4, 70], [1, 3, 60], [1, 3, 60]]\t0",
            "row[0] < row[1], lambda: [randint(1, 2), randint(2, 4), randint(50, 70)]"},
           {"a\tr\n[\"O.\", \".X\"]\t0\n[\"XX.\"]\t0", "[word(\".OX\", a_width) for"},
           {"hand\tr\n\"left\"\t0\n\"right\"\t1\n\"left\"\t0", "choice([\"left\", \"right\"])"},
           {"lambda\t수\tr\n1\t2\t0", "value2 = randint(1, 10) lambda_ = randint(1, 10)"},
       }) {
    EXPECT_THAT(drawing_for(table), HasSubstr(code));
  }
}

TEST(Draft, IsAGuessUntilItsFirstLineIsGone) {
  for (const Language language : {Language::english, Language::korean}) {
    const std::string generator = draft(read_examples("n\tr\n1\t2", "t"), {language});
    EXPECT_TRUE(is_marked_as_guess(generator));
    EXPECT_TRUE(is_marked_as_guess("# mine\r\n" + generator));
    EXPECT_FALSE(is_marked_as_guess(generator.substr(generator.find('\n'))));
  }
}

TEST(Sift, FindsTheProblemInsideAZip) {
  const Sifted sifted = sift({"a/", "a/b/", "a/b/x.in", "a/b/tests/1.in", "a/b/class/kim.py",
                              "a/b/.timelimit", "a/.DS_Store", "__MACOSX/a/b/._x.in"});
  EXPECT_EQ(sifted.root, "a/b/");
  EXPECT_THAT(sifted.paths, testing::ElementsAre(".timelimit", "tests/1.in", "x.in"));
  EXPECT_EQ(sift({"p/data/sample/1.in", "p/data/sample/1.ans"}).root, "p/");
}

}  // namespace
}  // namespace cardgame::folder
