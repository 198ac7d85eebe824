#include "folder/edits.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <sstream>

namespace cardgame::folder {
namespace {

using Numbers = std::vector<std::int64_t>;

// Reads as testlib does, and names the range in a refusal only if it `tells`.
class Reader {
 public:
  Reader(const std::string& input, bool tells) : text_(input), tells_(tells) {}

  std::string word(char after) {
    const std::size_t end = text_.find_first_of(" \n");
    last_ = text_.substr(0, end);
    require(end != text_.npos && (after == 0 || text_[end] == after));
    text_.remove_prefix(end + 1);
    return last_;
  }
  std::int64_t number(std::int64_t low, std::int64_t high, char after = '\n') {
    const auto value = integer_in(text_.substr(0, text_.find_first_of(" \n")));
    require(value.has_value());
    if (*value < low || *value > high) {
      throw tells_
          ? "violates the range [" + std::to_string(low) + ", " + std::to_string(high) + "]"
          : std::string("no");
    }
    word(after);
    return *value;
  }
  Numbers line(std::int64_t count, std::int64_t low, std::int64_t high) {
    Numbers all;
    while (std::ssize(all) < count)
      all.push_back(number(low, high, std::ssize(all) + 1 < count ? ' ' : '\n'));
    return all;
  }
  static void require(bool holds) {
    if (!holds) throw std::string("no");
  }
  [[nodiscard]] bool has_ended() const { return text_.empty(); }

 private:
  std::string_view text_;
  bool tells_;
  std::string last_;
};

Validate validator(void (*read)(Reader&), bool tells = true) {
  return [=](const std::string& input) -> std::optional<std::string> {
    try {
      Reader reader(input, tells);
      read(reader);
      Reader::require(reader.has_ended());
      return std::nullopt;
    } catch (const std::string& complaint) {
      return complaint;
    }
  };
}

void a_list(Reader& in) { in.line(in.number(1, 2000), -1'000'000, 1'000'000); }

void a_permutation(Reader& in) {
  const std::int64_t count = in.number(1, 2000);
  const Numbers all = in.line(count, 1, count);
  Reader::require(std::set(all.begin(), all.end()).size() == all.size());
}

void a_grid(Reader& in) {
  const std::int64_t height = in.number(1, 50, ' ');
  const std::int64_t width = in.number(1, 30);
  for (int row = 0; row < height; ++row) Reader::require(std::ssize(in.word('\n')) == width);
}

void a_square(Reader& in) {
  const std::int64_t side = in.number(1, 50);
  for (int row = 0; row < side; ++row) in.line(side, 0, 9);
}

void a_tree(Reader& in) {
  const std::int64_t count = in.number(2, 1000);
  Numbers owner(count + 1);
  std::iota(owner.begin(), owner.end(), 0);
  const auto root = [&](std::int64_t vertex) {
    while (owner[vertex] != vertex) vertex = owner[vertex] = owner[owner[vertex]];
    return vertex;
  };
  for (int edge = 1; edge < count; ++edge) {
    const Numbers ends = in.line(2, 1, count);
    Reader::require(root(ends[0]) != root(ends[1]));
    owner[root(ends[0])] = root(ends[1]);
  }
}

void a_graph(Reader& in) {
  const std::int64_t vertices = in.number(2, 500, ' ');
  for (std::int64_t edges = in.number(1, 2000); edges > 0; --edges) in.line(2, 1, vertices);
}

void test_cases(Reader& in) {
  for (std::int64_t left = in.number(1, 10); left > 0; --left) in.line(in.number(1, 1000), 1, 100);
}

void a_word(Reader& in) { Reader::require(in.word('\n').size() <= 1000); }

Numbers numbers_in(const std::string& input) {
  std::istringstream stream(input);
  return {std::istream_iterator<std::int64_t>(stream), {}};
}

std::vector<std::string> grown(const std::vector<std::string>& seeds, const Validate& lax,
                               bool reads_into_ints = true) {
  const Validate validate = careful(lax, seeds);
  std::vector<std::string> inputs;
  for (const Growth& growth : growths(seeds, validate, reads_into_ints)) {
    EXPECT_EQ(lax(inputs.emplace_back(growth())), std::nullopt);
  }
  return inputs;
}

TEST(Growing, ReachesTheBoundsOfEachUsualShapeWithAnyValidator) {
  struct Shape {
    void (*read)(Reader&);
    std::vector<std::string> seeds;
    std::string start;
  };
  for (const bool tells : {true, false}) {
    for (const auto& [read, seeds, start] : std::vector<Shape>{
             {a_list, {"3\n5 -1 2\n"}, "2000\n1000000 1000000 "},
             {a_list, {"3\n5 -1 2\n"}, "3\n-1000000 -1000000 -1000000\n"},
             {a_permutation, {"5\n2 3 1 5 4\n"}, "2000\n"},
             {a_grid, {"2 3\n.#.\n##.\n"}, "50 30\n"},
             {a_grid, {"3 3\n.#.\n##.\n...\n"}, "50 30\n"},
             {a_square, {"2\n1 2\n3 4\n"}, "50\n9 9 9 "},
             {a_tree, {"4\n1 2\n1 3\n3 4\n"}, "1000\n"},
             {a_graph, {"4 3\n1 2\n1 3\n3 4\n"}, "500 2000\n"},
             {test_cases, {"3\n2\n1 2\n3\n4 5 6\n2\n7 7\n", "1\n3\n1 2 3\n"}, "10\n1000\n"},
             {a_word, {"abc\n"}, "abcabc"}}) {
      EXPECT_THAT(grown(seeds, validator(read, tells)),
                  testing::Contains(testing::StartsWith(start)).Times(testing::Ge(1)))
          << start << tells;
    }
  }
}

TEST(Growing, LeavesAloneWhatAValidatorDoesNotBound) {
  const auto lax = [](Reader& in) { in.number(1, INT64_MAX); };
  EXPECT_THAT(grown({"7\n"}, validator(lax, false)), testing::Each("7\n"));
  const auto bounded = [](Reader& in) { in.number(1, 777); };
  EXPECT_THAT(grown({"7\n"}, validator(bounded, false)), testing::Contains("777\n"));
  const auto as_an_int = [](Reader& in) { in.number(1, INT32_MAX); };
  EXPECT_THAT(grown({"7\n"}, validator(as_an_int, false)), testing::Each("7\n"));
  EXPECT_THAT(grown({"7\n"}, validator(as_an_int, false), false),
              testing::Contains("2147483647\n"));
}

TEST(Edits, KeepTheRulesThatALaxValidatorLeavesOut) {
  const auto reading_no_further = [](Reader& in) {
    a_graph(in);
    while (!in.has_ended()) in.word(0);
  };
  const auto counting_nothing = [](Reader& in) {
    in.number(1, 2000);
    while (!in.has_ended()) Reader::require(std::abs(integer_in(in.word(0)).value_or(1000)) < 1000);
  };
  struct Shape {
    void (*lax)(Reader&);
    void (*strict)(Reader&);
    std::string seed;
  };
  for (const auto& [lax, strict, seed] :
       {Shape{reading_no_further, a_graph, "3 3\n1 2\n1 3\n2 3\n"},
        {counting_nothing, a_list, "3\n5 -1 2\n"}}) {
    const auto is_strictly_legal = [validate = validator(strict)](const std::string& input) {
      EXPECT_EQ(validate(input), std::nullopt) << input.substr(0, 50);
      return words_in(input) > 3;
    };
    const std::vector<std::string> inputs = grown({seed}, validator(lax));
    std::for_each(inputs.begin(), inputs.end(), is_strictly_legal);
    EXPECT_GT(words_in(inputs[0]), 2000U);
    EXPECT_LT(shrink(inputs[0], careful(validator(lax), {seed}), is_strictly_legal).size(), 20U);
  }
}

TEST(Edits, TakeANumberForACountOnlyWhereItIsOne) {
  const auto anything = [](const std::string& input) {
    return input.find('?') == input.npos ? std::nullopt : std::optional<std::string>("no");
  };
  const Validate tied = careful(anything, {"ab\n1\n5\n", "c\n3\n1 2 3\n"});
  EXPECT_FALSE(tied("a\n2\n1 1\n"));
  EXPECT_TRUE(tied("a\n2\n1\n"));
  const auto two_lists = [](Reader& in) {
    const std::int64_t count = in.number(1, 9, ' ');
    in.number(1, 99);
    for (int list = 0; list < 2; ++list) in.line(count, 1, 9);
  };
  const Validate hanging_on_junk = [strict = validator(two_lists)](const std::string& input) {
    return input.find('?') == input.npos ? strict(input) : throw SearchIsOver();
  };
  EXPECT_FALSE(careful(hanging_on_junk, {"3 2\n1 2 3\n4 5 6\n"})("1 99\n1\n4\n"));
}

std::string list_of(const Numbers& numbers) {
  Rows rows{{std::to_string(numbers.size())}, {}};
  for (const std::int64_t number : numbers) rows[1].push_back(std::to_string(number));
  return text_of(rows);
}

TEST(Shrinking, FindsOneBadItemAmongManyAndAsksOnlyAboutLegalInputs) {
  const Validate validate = validator(a_list);
  std::mt19937 random(1);
  for (int round = 0; round < 10; ++round) {
    Numbers numbers(1 + random() % 2000);
    for (std::int64_t& number : numbers) number = static_cast<std::int64_t>(random() % 1'000'000);
    numbers[random() % numbers.size()] = -4321;
    const auto has_a_negative = [&](const std::string& input) {
      EXPECT_EQ(validate(input), std::nullopt);
      return input.find('-') != input.npos;
    };
    EXPECT_EQ(shrink(list_of(numbers), validate, has_a_negative), "1\n-1\n");
  }
}

TEST(Shrinking, FindsTheLeastLengthThatFails) {
  const auto is_long = [](const std::string& input) { return numbers_in(input)[0] > 1000; };
  EXPECT_THAT(shrink(list_of(Numbers(2000, 999'999)), validator(a_list), is_long),
              testing::StartsWith("1001\n0 "));
}

TEST(Shrinking, KeepsEachUsualShapeLegal) {
  const auto always = [](const std::string&) { return true; };
  EXPECT_EQ(shrink("5\n2 3 1 5 4\n", validator(a_permutation), always), "1\n1\n");
  EXPECT_EQ(shrink("3\n1 2 3\n4 5 6\n7 8 9\n", validator(a_square), always), "1\n0\n");
  EXPECT_EQ(shrink("5\n1 2\n1 3\n3 4\n4 5\n", validator(a_tree), always), "2\n1 2\n");
  EXPECT_EQ(shrink("400 3\n100 200\n1 3\n3 400\n", validator(a_graph), always), "2 1\n1 1\n");
  const auto has = [](const char* part) {
    return [part](const std::string& input) { return input.find(part) != input.npos; };
  };
  EXPECT_EQ(shrink("3 4\n....\n.##.\n....\n", validator(a_grid), has("##")), "1 2\n##\n");
  EXPECT_EQ(shrink("3\n2\n1 2\n3\n4 77 6\n2\n7 7\n", validator(test_cases), has("77")),
            "1\n1\n77\n");
  EXPECT_EQ(shrink("abcxdef\n", validator(a_word), has("x")), "x\n");
}

TEST(Shrinking, GivesWhatItHasWhenTheSearchIsEnded) {
  int runs = 0;
  const auto once = [&](const std::string&) { return ++runs > 1 ? throw SearchIsOver() : true; };
  EXPECT_EQ(shrink("4\n1 2 3 4\n", validator(a_list), once), "2\n1 2\n");
}

// Any text may come from a generator, and a lax validator lets any guess through.
TEST(Edits, TakeAnyText) {
  const std::vector<std::string> words{
      "0", "1", "2", "3", "-2", "ab", "", "9223372036854775807", "-9223372036854775808", "한글"};
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    Rows rows(1 + random() % 5);
    for (Row& row : rows) {
      for (std::size_t count = random() % 4; count > 0; --count)
        row.push_back(words[random() % (random() % 2 == 0 ? 4 : words.size())]);
    }
    const std::string input = text_of(rows);
    ASSERT_EQ(text_of(rows_of(input)), input);
    const Validate validate = [&](const std::string& text) -> std::optional<std::string> {
      if (text == input || (text.size() < 300 && std::hash<std::string>()(text) % 3 != 0))
        return std::nullopt;
      return "violates the range [-5, 30]";
    };
    grown({input}, validate);
    EXPECT_LE(shrink(input, validate, [](const std::string&) { return true; }).size(),
              input.size());
  }
}

}  // namespace
}  // namespace cardgame::folder
