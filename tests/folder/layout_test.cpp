#include "folder/layout.hpp"

#include <gmock/gmock.h>

#include <map>

#include "text/json.hpp"

namespace cardgame::folder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Texts = std::map<std::string, std::string>;

// Its YAML is written as JSON.
class FilesInMemory : public Files {
 public:
  explicit FilesInMemory(Texts texts) : texts_(std::move(texts)) {
    for (const auto& entry : texts_) paths_.push_back(entry.first);
  }

  [[nodiscard]] std::string place() const override { return "/sum"; }
  [[nodiscard]] const std::vector<std::string>& paths() const override { return paths_; }
  [[nodiscard]] std::string shown(const std::string& path) const override { return "sum/" + path; }
  [[nodiscard]] std::string text(const std::string& path) const override { return texts_.at(path); }
  [[nodiscard]] Json yaml(const std::string& path) const override {
    return Json::parse(text(path));
  }
  [[nodiscard]] std::optional<std::string> testlib_above() const override { return above; }

  std::optional<std::string> above;

 private:
  Texts texts_;
  std::vector<std::string> paths_;
};

Layout layout_in(const Texts& texts) { return layout_of(FilesInMemory(texts)); }

std::string refusal_of(Texts texts, const Texts& more = {{"1.in", ""}, {"1.out", ""}}) {
  texts.insert(more.begin(), more.end());
  try {
    layout_in(texts);
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

std::vector<std::string> tests_of(const Layout& layout) {
  std::vector<std::string> all;
  for (const FixedTest& test : layout.tests)
    all.push_back(test.path + " " + test.answer_path + (test.is_sample ? " sample" : ""));
  return all;
}

TEST(PlainLayout, KnowsEachFileByItsName) {
  const Layout layout = layout_in(
      {{"metadata.yaml", R"({"title": "A+B", "timeLimitMs": "500", "memoryLimitMb": 128})"},
       {"Correct.py.txt", ""},
       {"correct_b.cpp", ""},
       {"correct_c.rs", ""},
       {"correct.exe", ""},
       {"rejected.cpp", ""},
       {"generator_1.js", ""},
       {"validator.java", ""},
       {"checker.c", ""},
       {"sample_1.in", ""},
       {"sample_1.out", ""},
       {"a.in.txt", ""},
       {"a.out.txt", ""},
       {"testcase_1.txt", ""},
       {"singlegen.py", ""},
       {"singlegen.py.out", ""},
       {"test/sample-2.in", ""},
       {"test/sample-2.out", ""},
       {"settings.ini", ""},
       {"counterexample.in", ""}});
  EXPECT_THAT(tests_of(layout),
              ElementsAre("a.in.txt a.out.txt", "counterexample.in ",
                          "sample_1.in sample_1.out sample", "singlegen.py singlegen.py.out",
                          "test/sample-2.in test/sample-2.out sample", "testcase_1.txt "));
  EXPECT_EQ(layout.title, "A+B");
  EXPECT_EQ(layout.seconds, 0.5);
  EXPECT_EQ(layout.megabytes, 128);
  ASSERT_EQ(layout.right_solutions.size(), 2U);
  EXPECT_EQ(layout.right_solutions[0].path, "correct_b.cpp");
  EXPECT_EQ(layout.generators.size() + layout.validators.size(), 2U);
  EXPECT_TRUE(layout.checker);
}

TEST(PlainLayout, TakesTestlibFromTheFolderOrFromAbove) {
  const Texts texts{{"correct.py", ""},
                    {"generator.cpp", "#include \"testlib.h\"\n#include \"own.h\"\n"},
                    {"own.h", "own"}};
  EXPECT_THAT(
      refusal_of(texts),
      HasSubstr("sum/generator.cpp includes testlib.h, which is not here. Get it from https://"));
  const auto testlib_in = [](const Texts& all) {
    FilesInMemory files(all);
    files.above = "above";
    const auto parts = layout_of(files).generators[0].companions.files;
    return parts.at(0).text + " " + parts.at(1).text;
  };
  EXPECT_EQ(testlib_in(texts), "above own");
  Texts with_its_own = texts;
  with_its_own["testlib.h"] = "here";
  EXPECT_EQ(testlib_in(with_its_own), "here own");
}

TEST(Layouts, RefuseWhatCannotBeCheckedAndNameTheFile) {
  EXPECT_THAT(refusal_of({{"correct.py", ""}}, {}), HasSubstr("has no inputs"));
  EXPECT_THAT(refusal_of({{"2.in", ""}}), HasSubstr("no answer to sum/2.in"));
  EXPECT_THAT(refusal_of({{"generator.py", ""}, {"correct.rs", ""}}),
              HasSubstr("sum/correct.rs is needed"));
  EXPECT_THAT(refusal_of({{"checker.go", ""}}), HasSubstr("sum/checker.go is needed"));
  EXPECT_THAT(refusal_of({{"checker.c", ""}, {"checker.py", ""}}), HasSubstr("two checkers"));
  EXPECT_THAT(refusal_of({{"interactor.cpp", ""}}), HasSubstr("interactive"));
  EXPECT_THAT(refusal_of({{"metadata.yaml", R"({"isSpecialJudge": true})"}}),
              HasSubstr("no checker"));
  EXPECT_THAT(refusal_of({{"metadata.yaml", R"({"timeLimitMs": "2s"})"}}),
              HasSubstr("`timeLimitMs` is `2s`"));
  EXPECT_THAT(refusal_of({{"metadata.yaml", R"("title:A")"}}), HasSubstr("must hold settings"));
  EXPECT_THAT(refusal_of({{"metadata.yaml.txt", R"({"timelimit": 1})"}}),
              HasSubstr("`timeLimitMs`"));
  EXPECT_THAT(refusal_of({{"check.py", ""}}), HasSubstr("sum/check.py looks like a checker"));
  const auto package = [](const char* yaml) {
    return refusal_of({{"problem.yaml", yaml}},
                      {{"data/sample/1.in", ""}, {"data/sample/1.ans", ""}});
  };
  EXPECT_EQ(package(R"({"type": "scoring"})"), "");
  EXPECT_THAT(package(R"({"validation": "custom interactive"})"), HasSubstr("interactive"));
  EXPECT_THAT(package(R"({"type": ["scoring", "interactive"]})"), HasSubstr("interactive"));
  EXPECT_THAT(package(R"({"validation": "custom score"})"), HasSubstr("scored"));
  EXPECT_THAT(package(R"({"validation": "custom"})"), HasSubstr("no checker"));
  EXPECT_THAT(package(R"({"validator_flags": "float_tolerance"})"), HasSubstr("`float_tolerance`"));
}

TEST(IcpcLayout, ReadsGroupsFlagsAndProgramsInFolders) {
  Texts texts{
      {"problem.yaml",
       R"({"name": {"en": "Sum"}, "validator_flags": "float_absolute_tolerance 1e-4"})"},
      {".timelimit", "1.5\n"},
      {"data/testdata.yaml", R"({"input_validator_flags": "n=9"})"},
      {"data/sample/1.in", ""},
      {"data/sample/1.ans", ""},
      {"data/invalid_input/1.in", ""},
      {"data/secret/a/testdata.yaml",
       R"({"input_validator_flags": "n=5 k=1", "output_validator_flags": "case_sensitive"})"},
      {"data/secret/a/1.in", ""},
      {"data/secret/a/1.ans", ""},
      {"input_validators/v/a.cpp", ""},
      {"input_validators/v/b.cpp", "#include \"v.h\"\nint main() {}"},
      {"input_validators/v/v.h", ""},
      {"input_validators/old.py.bak", ""},
      {"submissions/accepted/a.py", ""},
      {"submissions/wrong_answer/b.py", ""}};
  const Layout layout = layout_in(texts);
  EXPECT_THAT(tests_of(layout), ElementsAre("data/sample/1.in data/sample/1.ans sample",
                                            "data/secret/a/1.in data/secret/a/1.ans"));
  EXPECT_EQ(layout.title, "Sum");
  EXPECT_EQ(layout.seconds, 1.5);
  const Group& sample = layout.groups[layout.tests[0].group];
  const Group& secret = layout.groups[layout.tests[1].group];
  EXPECT_THAT(sample.validator_flags, ElementsAre("n=9"));
  EXPECT_THAT(secret.validator_flags, ElementsAre("n=5", "k=1"));
  EXPECT_TRUE(sample.comparison.ignores_case && !secret.comparison.ignores_case);
  EXPECT_EQ(secret.comparison.absolute_tolerance, 1e-4);
  EXPECT_EQ(layout.right_solutions.size(), 1U);
  ASSERT_EQ(layout.validators.size(), 1U);
  EXPECT_EQ(layout.validators[0].path, "input_validators/v/b.cpp");
  EXPECT_EQ(layout.validators[0].companions.files.size(), 2U);

  texts["input_validators/format.ctd"] = "";
  EXPECT_TRUE(layout_in(texts).validators.empty()) << "the others alone would pass illegal inputs";
}

}  // namespace
}  // namespace cardgame::folder
