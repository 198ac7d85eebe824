#include <gtest/gtest.h>

#include "files.hpp"
#include "games/game.hpp"

namespace cardgame::text {
namespace {

const char* const piles_example = "[3, 2, 5], [2, 4, 1]";
const char* const deck_example = "4, [3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4]";

// The deals that were read, then any refusal as "id@line".
std::string read_in_pieces(const Game& game, const std::string& bytes, ReadMode mode,
                           std::size_t piece) {
  const ByteSource source = [all = source_of(bytes), piece](std::span<char> buffer) {
    return all(buffer.first(std::min(piece, buffer.size())));
  };
  Reader reader = game.reader(source, mode);
  std::string result;
  try {
    do {
      Reading reading = reader.read();
      if (mode == ReadMode::batch && !reading.expected) reading.expected = reader.read_result();
      result += argument_form(game.shape, reading.deal);
      if (reading.expected) result += " = " + std::to_string(*reading.expected);
      if (reading.warning) result += " " + reading.warning->id;
      if (mode == ReadMode::batch) result += "; ";
    } while (mode == ReadMode::batch && reader.has_more());
  } catch (const InputError& fault) {
    result += fault.id() + "@" + std::to_string(fault.line);
  }
  return result;
}

std::string read_as(const std::string& game, const std::string& bytes,
                    ReadMode mode = ReadMode::whole) {
  std::string result = read_in_pieces(find_game(game), bytes, mode, SIZE_MAX);
  EXPECT_EQ(read_in_pieces(find_game(game), bytes, mode, 1), result) << "a byte at a time";
  return result;
}

using Cases = std::vector<std::pair<std::string, std::string>>;

void expect_readings(const std::string& game, const Cases& cases, ReadMode mode = ReadMode::whole) {
  for (const auto& [bytes, expected] : cases)
    EXPECT_EQ(read_as(game, bytes, mode), expected) << bytes;
}

TEST(Reader, ReadsAndRefusesTheCaseFiles) {
  int files = 0;
  for (const auto& entry : fs::recursive_directory_iterator(CARDGAME_SOURCE "/tests/cases")) {
    if (!entry.is_regular_file()) continue;
    const std::string game = entry.path().parent_path().filename();
    const std::string result = read_as(game, bytes_of(entry.path()));
    if (entry.path().parent_path().parent_path().filename() == "refused") {
      EXPECT_NE(result.find('@'), std::string::npos) << entry.path();
    } else {
      const bool more_coins = entry.path().stem() == "coins-one-below-n";
      EXPECT_TRUE(result.starts_with(more_coins            ? "11, [3"
                                     : game == "two-piles" ? piles_example
                                                           : deck_example))
          << entry.path();
    }
    ++files;
  }
  EXPECT_GE(files, 60);
}

TEST(Reader, ReadsTwoPilesAsPeoplePasteThem) {
  for (const char* bytes : {
           "3\r3 2 5\r2 4 1\r",
           "3\n3 2 5 2 4 1",
           "3\n3 2\n5\n2\n4 1",
           "3,3,2,5,2,4,1",
           "3,,\n,,\n3,2,5\n2,4,1\n,,\n",
           "예제 입력 1 복사\n3\n3 2 5\n2 4 1",
           "Left and right piles\n3\n3 2 5\n2 4 1",
           "right\tleft\n2\t3\n4\t2\n1\t5",
           "| left | right |\n|---|--:|\n| 3 | 2 |\n| 2 | 4 |\n| 5 | 1 |",
           "print(solution([3,2,5], [2,4,1]))",
           "right, left = [2,4,1], [3,2,5]",
           "def solution(left, right):\nright = [2,4,1]\nleft = [3,2,5,]",
           "int right[3] = {2,4,1};\nint left[] = {3,2,5};",
           "int[] rightPile = new int[]{2,4,1}; /* 2 piles */ int[] leftPile = {3,2,5};",
           "std::array<int, 3> left{3,2,5}, right{2,4,1};",
           "val right = listOf(2,4,1)\nval left = listOf(3,2,5)",
           "left = [\n  3,\n  2,\n  5\n]\nright = [2 4 1]",
           "오른쪽: 2 4 1\n왼쪽: 3 2 5",
           "right\n2 4 1\nleft\n3 2 5",
           "Right,2,4,1\nLeft,3,2,5",
           "[[3,2,5],[2,4,1]]",
           "```text\n3\n3 2 5\n2 4 1\n```",
           "My piles,\n,\nleft,right\n3,2\n2,4\n5,1",
           "{'right': [2,4,1], 'left': [3,2,5]}",
           "3\n[3,2,5]\n[2,4,1]",
           "Copyright:\n3\n3 2 5\n2 4 1",
           "Copyright: [3,2,5], [2,4,1]",
           "Right beats left:\n[3,2,5]\n[2,4,1]",
           "Case where right runs out first:\n3\n3 2 5\n2 4 1",
           "right wins: left = [3,2,5], right = [2,4,1]",
           "Right pile (top first):\n[2,4,1]\nLeft pile (top first):\n[3,2,5]",
           "The right pile is [2,4,1] and the left pile is [3,2,5].",
           "Right cards (top first):\n2 4 1\nLeft cards (top first):\n3 2 5",
           "theright = [2,4,1]\ntheleft = [3,2,5]",
           "Right pile:\n2 4 1\nLeft pile:\n3 2 5",
           "오른쪽 카드: 2 4 1\n왼쪽 카드: 3 2 5",
           "arr_right = [2,4,1]\ncardsLeft = [3,2,5]\nprint(solution(cardsLeft, arr_right))",
           "rcards = [2,4,1]\nlcards = [3,2,5]\nn = 3",
           "right = [2,4,1]\nother = [3,2,5]",
           "N = 3\n3 2 5\n2 4 1",
           "```3\n3 2 5\n2 4 1```",
           "```c++\n`[3,2,5], [2,4,1]`\n```",
           "\"3\"\n\"3\",\"2\",\"5\"\n\"2\",\"4\",\"1\"",
           "\"right\",\"2\",\"4\",\"1\",,\n\"left\",\"3\",\"2\",\"5\"",
           "[백준 10835] 카드게임 (C++)\n<예제 1>\n3\n3 2 5\n2 4 1",
           "[10835] 카드게임\n3\n3 2 5\n2 4 1",
           "42896. Card game, example 1\n[3,2,5], [2,4,1]",
           "System.out.println(new Solution().solution(new int[]{3,2,5}, new int[]{2,4,1}));",
           "println(solution(listOf(3,2,5), listOf(2,4,1)))",
           "# \xFF\n오른쪽 = [2,4,1]\n왼쪽 = [3,2,5]",
           "오른쪽 = [2,4,1] # \xFF\n왼쪽 = [3,2,5]",
           "Sample 1\n{ // a deal\n\"Left\":[3,2,5],\u00A0\"right\":[2,4,1]}",
       }) {
    EXPECT_EQ(read_as("two-piles", bytes), piles_example) << bytes;
  }
  expect_readings("two-piles",
                  {{"1\n1000000000\n999999999", "[1000000000], [999999999]"},
                   {"2\n1,500\n1,200", "[1, 500], [1, 200]"},
                   {"[1,500], [1,200]", "[1, 500], [1, 200]"},
                   {"1500,200\n1200,100", "[1500, 200], [1200, 100]"},
                   {"right left return\n[1] [2] 9", "[2], [1] = 9"},
                   {"return right left\n9 [1] [2]", "[2], [1] = 9"},
                   {"assert solution([2], [1]) == 5000000000", "[2], [1] = 5000000000"},
                   {"a = [2]\nb = [1]", "[2], [1] input.by-order"},
                   {"Favours the right: [2], [1]", "[2], [1] input.by-order"},
                   {"1\n2\n1\nSample Output 1\n5", "[2], [1] = 5"},
                   {"[2], [1]\n출력: 5", "[2], [1] = 5"},
                   {"left: 100,200\nright: 300,400", "[100, 200], [300, 400]"},
                   {"100 200\n300 400", "[100, 200], [300, 400]"},
                   {"10835\t2\n42896\t1", "[10835, 2], [42896, 1]"},
                   {"[10835]\n[2]", "[10835], [2]"},
                   {"입력값 〉 [2], [1]\n기댓값 〉 1", "[2], [1] = 1"},
                   {std::string("\xFE\xFF\0"
                                "1\0\n\0"
                                "2\0 \0"
                                "1",
                                12),
                    "[2], [1]"}});
}

TEST(Reader, ReadsATableByItsHeader) {
  for (const char* bytes : {
           "카드 순서\t왼쪽 더미\t오른쪽 더미\n1\t4\t1\n2\t2\t3",
           "카드 순서 왼쪽 더미 오른쪽 더미\n1 4 1\n2 2 3",
           "순서, 오른쪽, 왼쪽\n1, 1, 4\n2, 3, 2",
           "| # | Right | Left |\n|--|--|--|\n| 1 | 1 | 4 |\n| 2 | 3 | 2 |",
           "| Turn | Left pile | Right pile |\n|:-:|--|--|\n|1|4|1|\n|2|2|3|",
           "#\tleft\tright\n1\t4\t1\n2\t2\t3",
           "Example 1\nNo.,left,right\n1,4,1\n2,2,3",
           "\"Turn\",\"left\",\"right\"\n1,4,1\n2,2,3",
           ",left,right\n0,4,1\n1,2,3",
           "   left  right\n0  4  1\n1  2  3",
           "left\tright\tposition\n4\t1\t1\n2\t3\t2",
           "오른쪽 더미\t왼쪽 더미\t카드 순서\n1\t4\t1\n3\t2\t2",
           "\"Left pile\",\"Card number\",\"Right pile\"\n4,1,1\n2,2,3",
           "left;index;right\n4;0;1\n2;1;3",
           "Left pile (top first)\tRight pile (top first)\n4\t1\n2\t3",
           "|#|left|right|\n|-|-|-|\n|1|4|1|\n|2|2|3|",
           "Example 1\n#;left;right\n1;4;1\n2;2;3",
           "# 순서 오른쪽 왼쪽\n1 1 4\n2 3 2",
           "왼쪽 오른쪽 순서\n4 2\n1 3",
           "Input: left,right\n4 2\n1 3",
           "N,left,right\n2\n4 2\n1 3",
           "N\tleft\tright\n2\t4 2\t1 3",
           "#\tleft, right\n4 2\n1 3",
           "# | note |\n2\n4 2\n1 3",
           "Two piles, left and right\n4 2\n1 3",
           "순서: 왼쪽, 오른쪽\n4 2\n1 3",
           "solution(left,right)\n4,2\n1,3",
           "N\tleft\tright\n2\t[4,2]\t[1,3]",
           "#\t2 piles\n4 2\n1 3",
       }) {
    EXPECT_EQ(read_as("two-piles", bytes), "[4, 2], [1, 3]") << bytes;
  }
  expect_readings("two-piles",
                  {{"score\tleft\tright\n5\t4\t1\n7\t2\t3", "input.row-number@2"},
                   {"no,left,right\n1,4,1\n3,2,3", "input.row-number@3"},
                   {"no,left,right\n1,4,1\n2,3", "input.row-length@3"},
                   {"no\tleft\tright\n1\t4\t\n2\t2\t", "input.row-length@2"},
                   {"idx\tR[i]\tL[i]\n1\t2\t9\n2\t7\t3", "[9, 3], [2, 7]"},
                   {"순서\t좌\t우\n1\t9\t2\n2\t3\t7", "input.unknown-heads@2"},
                   {"번호 A B\n1 9 2\n2 3 7", "input.unknown-heads@2"},
                   {"Position left right\n1 3 2\n2 2 4", "input.rows-or-columns@2"},
                   {"# left right\n1 3 2\n2 2 4", "input.rows-or-columns@2"},
                   {"num, left, right\n1, 3, 2\n2, 2, 4\n3, 5, 1", "[3, 2, 5], [2, 4, 1]"},
                   {"The left and right piles\n1 3 2\n2 2 4", "[1, 3, 2], [2, 2, 4]"},
                   {"left,right,result\n1,5,7", "input.row-length@2"},
                   {"A,B\n9,2\n3,7", "input.unknown-heads@2"},
                   {"My third test\n1 9 2\n2 3 7", "[1, 9, 2], [2, 3, 7]"},
                   {"My test,,\n1,9,2\n2,3,7", "[1, 9, 2], [2, 3, 7]"},
                   {"# 오른쪽\n2 4\n# 왼쪽\n3 2", "[2, 4], [3, 2] input.by-order"},
                   {"[2] # right\n[3] # left", "[2], [3] input.by-order"},
                   {"[2] # left\n[3] # right", "[2], [3]"},
                   {"# right < left\nright = [2]\nleft = [3]", "[3], [2]"},
                   {"left,right\n1,500,7", "input.thousands@2"},
                   {"no,left,right\n1,500,7", "[500], [7]"}});
}

TEST(Reader, TakesNoTitleOfADeckForAHeader) {
  EXPECT_EQ(read_as("n-plus-one", "n,coin,cards\n12 4\n3 6 7 2 1 10 5 9 8 12 11 4"), deck_example);
}

TEST(Reader, ReadsATestThatIsCommentedOutOrHasItsAnswer) {
  expect_readings("two-piles",
                  {{"# print(solution([2], [1]))  # 1", "[2], [1]"},
                   {"A test\n// 왼쪽 = [2]\n// 오른쪽 = [1]", "[2], [1]"},
                   {"/*\n1\n2\n1\n*/", "[2], [1]"},
                   {"# solution([2], [1])\nsolution([4], [3])", "[4], [3]"},
                   {"\n# solution([2], [1])\n\n# solution([4], [3])", "input.second-deal@4"},
                   {"left = [2]\nright = [1]\nresult = 5", "[2], [1] = 5"},
                   {"left1 = {2};\nright1 = {1};\nint expectedScore = 5;", "[2], [1] = 5"},
                   {"solution([2], [1]);\nconst answer_1 = 5;", "[2], [1] = 5"}});
  expect_readings("n-plus-one",
                  {{"int coin2 = 2;\nint[] cards2 = {1, 2, 3, 4, 5, 6};\nint expected2 = 2;",
                    "2, [1, 2, 3, 4, 5, 6] = 2"}});
}

TEST(Reader, ReadsNumbersOfEveryLengthOnTheFastPath) {
  const std::string cards =
      "1 1 1 1 1 22 333 4444 55555 666666 7777777 88888888 999999999 1000000000 1 1 1 1 1 1";
  const Game& game = find_game("two-piles");
  const std::string plain = "20\n" + cards + "\n" + cards + "\n";
  EXPECT_EQ(plain_form(game.shape, game.reader(source_of(plain), ReadMode::whole).read().deal),
            plain);
}

TEST(Reader, RefusesTwoPilesWithTheLineAndTheReason) {
  expect_readings("two-piles", {{"# nothing\n", "input.empty@1"},
                                {"0\n", "input.count-range@1"},
                                {"1000001\n1 2", "input.count-range@1"},
                                {"3\r\n3 2 5\r\n\r\n2 4 1\r\n7", "input.after-deal@5"},
                                {"3\n3 2\n5 2\n4 1", "input.no-break@3"},
                                {"3\n3,,5\n2,4,1", "input.empty-cell@2"},
                                {"3 2 5\n2 4", "input.uneven-lines@2"},
                                {"3 2 5\n2 4 1\n1 1 1", "input.after-deal@3"},
                                {"7 7 7 7 7 7 1,500 7 7 7 7 7 7\n7 7 7 7 7 7 7 7 7 7 7 7 7 7",
                                 "input.thousands@1"},
                                {"2\n1 1e3\n1 1", "input.not-number@2"},
                                {"2\n1 1\n1\n\n0", "deal.card-range@5"},
                                {"[3,,5], [2,4,1]", "input.empty-cell@1"},
                                {"[3,−2,5], [2,4,1]", "input.not-number@1"},
                                {"[3,2,5}, [2,4,1]", "input.unexpected@1"},
                                {"left = [1]*3\nright = [2]*3", "input.stray@1"},
                                {"left = [1] + [2]\n", "input.stray@1"},
                                {"left = list(range(1, 4))\nright = [1, 2]", "input.stray@1"},
                                {"left,NaN,2,5\nright,NaN,4,1", "input.not-number@1"},
                                {"left;1,500\nright;1,200", "input.thousands@1"},
                                {"left: 7;1 500\nright: 7;1 200", "input.thousands@1"},
                                {"7\t1 500\n1 200\t7", "input.thousands@1"},
                                {"\"1,500\",\"7\"\n\"1,200\",\"7\"", "input.thousands@1"},
                                {"left\tright\n1\t2\n1,500\t", "input.thousands@3"},
                                {"\"3\",\"\",\"5\"\n2,4", "input.empty-cell@1"},
                                {"Test with N = 4\n[3,2,5], [2,4,1]", "input.wrong-count@1"},
                                {"[2] [1]\n[4] [3]", "input.second-deal@2"},
                                {"left = [2]\nright = [1]\n[4] [3]", "input.after-deal@3"},
                                {"3 2 5\n2 4 1\nNaN NaN", "input.after-deal@3"},
                                {"#N/A,2\n3,5\n2,4", "input.not-number@1"},
                                {"left = [1]\nleft = [2]", "input.twice@2"},
                                {"left: 3 two 5\nright: 2 4", "input.not-number@1"},
                                {"left = []\nright = []", "deal.pile-size@1"},
                                {"[1], 5, [2]", "input.stray@1"},
                                {"4\n[3,2,5]\n[2,4,1]", "input.wrong-count@1"},
                                {"[1] [2] 0 0", "input.after-deal@1"},
                                {"left,right\nNaN,2\n2,4", "input.not-number@2"},
                                {"left,right\n3,2\n#N/A,4", "input.not-number@3"},
                                {"left,right\n3,2\n2\n", "input.row-length@3"},
                                {R"({"left":[1],"right":[1],"jokers":2})", "input.unknown-key@1"},
                                {R"({"left":[1],"left":[1]})", "input.twice@1"},
                                {R"({"left":[[1]],"right":[1]})", "input.not-number@1"},
                                {R"({"left":[1]})", "input.missing@1"},
                                {std::string(100'000, '['), "input.too-deep@1"},
                                {std::string("3\n3 2\0 5", 8), "input.not-text@2"},
                                {"\x89PNG\r\n\x1a\n", "input.not-text@2"}});
}

TEST(Reader, TellsCoinsFromTheCount) {
  expect_readings("n-plus-one",
                  {{"6 2 1 2 3 4 5 6", "2, [1, 2, 3, 4, 5, 6]"},
                   {"6\n2\n1\n2\n3\n4\n5\n6", "2, [1, 2, 3, 4, 5, 6]"},
                   {"0\n1 2 3 4 5 6", "0, [1, 2, 3, 4, 5, 6]"},
                   {"6\n1 2 3 4 5 6", "6, [1, 2, 3, 4, 5, 6] input.coins-or-count"},
                   {"6\n1 2 3 4 5 6 7\n8 9 10 11 12", "6, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]"},
                   {"5\n1 2 3 4 5 6\n예제 출력\n3", "5, [1, 2, 3, 4, 5, 6] = 3"},
                   {"n + 1 카드게임 (258707) 예제 1\n6 2\n1 2 3 4 5 6", "2, [1, 2, 3, 4, 5, 6]"},
                   {"6 2\n[1,2,3,4,5,6]", "2, [1, 2, 3, 4, 5, 6]"},
                   {"[2, [1,2,3,4,5,6]]", "2, [1, 2, 3, 4, 5, 6]"},
                   {"answer = solution(2, new int[]{1,2,3,4,5,6});", "2, [1, 2, 3, 4, 5, 6]"},
                   {"int coin = 2, n = 6;\ncards = {1,2,3,4,5,6}", "2, [1, 2, 3, 4, 5, 6]"},
                   {"coin = 2\nsolution(coin, [1,2,3,4,5,6])", "2, [1, 2, 3, 4, 5, 6]"},
                   {"cards coin result\n[1,2,3,4,5,6] 2 3", "2, [1, 2, 3, 4, 5, 6] = 3"},
                   {"[1,2,3,4,5,6] 2", "input.stray@1"},
                   {"1 2 3 4 5 6", "input.deck-total@1"},
                   {"12 2\n1 2 3 4 5 6", "input.card-total@2"},
                   {"6 2\n1 2 3 4 5", "input.card-total@2"},
                   {"6 2\n1 2 3 4 5 6\n6 2\n1 2 3 4 5 6", "input.second-deal@3"}});
}

TEST(Reader, ReadsBatchesAndStopsAtABadDeal) {
  expect_readings(
      "two-piles",
      {{"1\n2\n1\n\n1 4 3\n", "[2], [1]; [4], [3]; "},
       {"right left return\n[1] [2] 1\n[3] [4] 3", "[2], [1] = 1; [4], [3] = 3; "},
       {"{\"left\":[2],\"right\":[1]}\n{\"left\":[4],\"right\":[3]}", "[2], [1]; [4], [3]; "},
       {"1\n2\n1\n3\n3 2 5\n4 1\n1\n2\n1", "[2], [1]; input.right-length@6"},
       {"```[2] [1]```\n```[4] [3]```", "[2], [1]; [4], [3]; "},
       {"예제 입력 1\n1\n2\n1\n예제 출력 1\n1\n예제 입력 2\n1\n4\n3\n예제 출력 2\n3",
        "[2], [1] = 1; [4], [3] = 3; "},
       {"테스트 1\n입력값 〉 [2], [1]\n기댓값 〉 1\n실행 결과 〉 실행한 결괏값 6이 기댓값 1과 "
        "다릅니다.\n출력 〉 [5] [6]\n7 8\n"
        "테스트 2\n입력값 〉 [4], [3]\n기댓값 〉 3\n실행 결과 〉 테스트를 통과하였습니다.\n테스트 "
        "결과 (~˘▾˘)~\n2개 중 1개 성공",
        "[2], [1] = 1; [4], [3] = 3; "},
       {"[2] [1]\n[3]\n[4] [3]", "[2], [1]; input.missing@2"}},
      ReadMode::batch);
  expect_readings(
      "n-plus-one",
      {{"6 0\n1 2 3 4 5 6\n6 1 6 5 4 3 2 1", "0, [1, 2, 3, 4, 5, 6]; 1, [6, 5, 4, 3, 2, 1]; "},
       {"6 0\n1 2 3 4 5\n6 1\n6 5 4 3 2 1", "input.card-total@3"}},
      ReadMode::batch);
}

TEST(Reader, DoesNotWaitAfterATypedDeal) {
  for (const auto& [name, typed] : Cases{{"two-piles", "1\n2\n1\n"},
                                         {"two-piles", "3 2 5\n2 4 1\n"},
                                         {"two-piles", "[2],\n[1]\n"},
                                         {"two-piles", "{\"left\":[2],\"right\":[1]}\n"},
                                         {"n-plus-one", "6 2\n1 2 3 4 5 6\n"},
                                         {"n-plus-one", "2, [1,2,3,4,5,6]\n"}}) {
    const ByteSource source = [all = source_of(typed)](std::span<char> buffer) {
      const std::size_t size = all(buffer);
      if (size == 0) throw std::logic_error("it waits for more");
      return size;
    };
    EXPECT_NO_THROW(find_game(name).reader(source, ReadMode::typed).read()) << typed;
  }
}

TEST(Reader, StopsEndlessInput) {
  for (const auto& [piece, id] : Cases{{"1 ", "input.too-many"}, {"#", "input.too-long"}}) {
    const ByteSource endless = [text = piece](std::span<char> buffer) {
      for (std::size_t at = 0; at < buffer.size(); ++at) buffer[at] = text[at % text.size()];
      return buffer.size();
    };
    try {
      find_game("two-piles").reader(endless, ReadMode::whole).read();
      FAIL();
    } catch (const InputError& fault) {
      EXPECT_EQ(fault.id(), id);
    }
  }
}

}  // namespace
}  // namespace cardgame::text
