// A file's name says what it is. Tests may also lie in test/, where oj keeps them.
#include <algorithm>

#include "folder/examples/draft.hpp"
#include "folder/layouts.hpp"
#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

bool is_test(const std::string& path) {
  const std::string name = text::lowercase(last_part(path));
  if (!text::is_among(folder_of(path), {"", "test/", "tests/"})) return false;
  if (text::is_among(meant_extension(name), {".out", ".ans"})) return false;
  return meant_extension(name) == ".in" ||
         (name.starts_with("testcase") && meant_extension(name).empty());
}

bool is_sample(const std::string& path) {
  const std::string name = text::lowercase(last_part(path));
  const auto words = text::split(name, "_-. 0123456789");
  return std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return text::is_among(word, {"sample", "samples", "example", "examples", "예제"});
  });
}

// 1.in has 1.out, 1.in.txt has 1.out.txt, and singlegen.py has singlegen.py.out.
std::string answer_to(const std::string& path, const Files& files) {
  std::string stem = text::lowercase(path);
  for (const std::string_view ending : {".txt", ".in"}) {
    if (stem.ends_with(ending)) stem.resize(stem.size() - ending.size());
  }
  for (const char* ending : {".out", ".out.txt", ".ans", ".ans.txt"}) {
    for (const std::string& other : files.paths()) {
      if (other.starts_with(path.substr(0, stem.size())) && text::lowercase(other) == stem + ending)
        return other;
    }
  }
  return "";
}

void add_program(const std::string& path, const Files& files, Layout& layout) {
  const auto is = [name = text::lowercase(path)](std::string_view role) {
    return name.starts_with(role);
  };
  if (is("interactor")) throw ProblemError("folder.interactive", files.shown(path));
  if (is_foreign_source(path)) {
    if (is("checker")) refuse_any_foreign(files, path);
    if (is("correct")) layout.foreign_solution = path;
    if (is("generator") || is("singlegen")) layout.foreign_generator = path;
    if (is("validator")) layout.foreign_validator = path;
  } else if (is("correct")) {
    layout.right_solutions.push_back(program_at(files, path));
  } else if (is("generator")) {
    const Program generator = program_at(files, path);
    (is_marked_as_guess(generator.source) ? layout.guessers : layout.generators)
        .push_back(generator);
  } else if (is("singlegen")) {
    layout.tests.push_back({path, answer_to(path, files), false, 0, program_at(files, path)});
  } else if (is("validator")) {
    layout.validators.push_back(program_at(files, path));
  } else if (is("checker")) {
    if (layout.checker)
      throw ProblemError("folder.two-checkers", files.shown(layout.checker->path),
                         files.shown(path));
    layout.checker = program_at(files, path);
  }
}

void add_table(const Files& files, Layout& layout) {
  const std::optional<std::string> path = table_in(files);
  if (!path) return;
  layout.table = read_examples(files.text(*path), files.shown(*path));
  for (std::size_t row = 1; row <= layout.table->rows.size(); ++row)
    layout.tests.push_back({*path, *path, true, 0, std::nullopt, row});
  if (layout.generators.empty() && layout.guessers.empty() && layout.foreign_generator.empty() &&
      !layout.right_solutions.empty())
    layout.guessers.push_back(
        {draft_file, languages::toolchain_for(".py"), draft(*layout.table, {})});
}

}  // namespace

std::optional<std::string> table_in(const Files& files) {
  for (const std::string& path : files.paths()) {
    const std::string name = text::lowercase(path);
    if (name == examples_file || name == examples_file + std::string(".txt")) return path;
  }
  return std::nullopt;
}

Layout plain_layout(const Files& files) {
  const char* metadata = has(files, "metadata.yaml.txt") && !has(files, "metadata.yaml")
                             ? "metadata.yaml.txt"
                             : "metadata.yaml";
  const Settings settings(files, metadata);
  settings.require_spelling(
      {{"time", "timeLimitMs"}, {"memory", "memoryLimitMb"}, {"special", "isSpecialJudge"}});
  Layout layout{.title = settings.text("/title")};
  if (const auto limit = settings.number("/timeLimitMs", 1000 * least_seconds, 1000 * most_seconds))
    layout.seconds = *limit / 1000;
  if (const auto limit = settings.number("/memoryLimitMb", 1, most_megabytes))
    layout.megabytes = static_cast<int>(*limit);
  if (settings.is_on("/isInteractive") || settings.is_on("/interactive"))
    throw ProblemError("folder.interactive", files.shown(metadata));

  for (const std::string& path : files.paths()) {
    if (is_test(path)) {
      layout.tests.push_back({path, answer_to(path, files), is_sample(path)});
    } else if (folder_of(path).empty() && (is_source(path) || is_foreign_source(path))) {
      add_program(path, files, layout);
    }
  }
  add_table(files, layout);
  if (settings.is_on("/outputOnly") && layout.tests.empty()) layout.tests.emplace_back();
  // Without it, right answers would be called wrong.
  for (const std::string& path : files.paths()) {
    if (!layout.checker && text::lowercase(path).starts_with("check.") && is_source(path))
      throw ProblemError("folder.misnamed-checker", files.shown(path));
  }
  if (settings.is_on("/isSpecialJudge") && !layout.checker)
    throw ProblemError("folder.no-checker", files.shown(metadata));
  return layout;
}

}  // namespace cardgame::folder
