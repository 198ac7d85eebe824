#include <fmt/format.h>

#include <algorithm>

#include "folder/layouts.hpp"
#include "judge/judge.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

constexpr const char* testlib = "testlib.h";

// The file that an include or an import means, from the folder of the file that has it.
std::string file_meant(const Files& files, const Program& program, std::string from,
                       std::string_view name) {
  for (const std::string_view part : text::split(name, "/")) {
    if (part == "..") from = folder_of(from.substr(0, from.size() - 1));
    if (part != ".." && part != ".") from.append(part) += '/';
  }
  std::string path = from.substr(0, from.size() - 1);
  if (has(files, path)) return path;
  std::string module = path + meant_extension(program.path);
  return program.toolchain->needs_no_main && has(files, module) ? module : "";
}

void add_parts_named_in(const std::string& path, const std::string& source, const Files& files,
                        Program& program) {
  auto& parts = program.companions.files;
  const std::string place(folder_of(path));
  for (const std::string& name : program.toolchain->outline(path, source).includes) {
    std::string meant = file_meant(files, program, place, name);
    const bool is_testlib = last_part(name) == testlib;
    if (meant.empty() && is_testlib && has(files, testlib)) meant = testlib;
    const std::string put_at = meant.empty() ? place + testlib : meant;
    if ((meant.empty() && !is_testlib) || meant == program.path ||
        find_by(parts, &languages::Companion::path, put_at) != nullptr)
      continue;
    const std::optional<std::string> found =
        meant.empty() ? files.testlib_above() : files.text(meant);
    if (!found) throw ProblemError("folder.no-testlib", files.shown(path));
    parts.push_back({put_at, *found});
    if (!is_testlib) add_parts_named_in(meant, *found, files, program);
  }
}

void require_answers(const Layout& layout, const Files& files) {
  if (!layout.right_solutions.empty()) return;
  const FixedTest* unanswered = find_by(layout.tests, &FixedTest::answer_path, "");
  const auto& generators = layout.generators.empty() ? layout.guessers : layout.generators;
  if (unanswered == nullptr && generators.empty()) return;
  refuse_any_foreign(files, layout.foreign_solution);
  throw ProblemError("folder.no-answer",
                     files.shown(unanswered != nullptr ? unanswered->path : generators[0].path));
}

}  // namespace

bool may_hold_files(std::string_view name) {
  return text::is_among(name,
                        {"test", "tests", "data", "submissions", "include", "input_validators",
                         "input_format_validators", "output_validator", "output_validators"});
}

bool is_clutter(std::string_view name, bool is_folder) {
  return name != ".timelimit" && classroom::is_clutter(name, is_folder);
}

Sifted sift(std::vector<std::string> paths) {
  std::erase_if(paths, [](const std::string& path) {
    const auto names = text::split(path, "/");
    return path.ends_with('/') || std::any_of(names.begin(), names.end(), [&](const auto& name) {
             return is_clutter(name, &name != &names.back());
           });
  });
  std::sort(paths.begin(), paths.end());
  const auto top_of = [](const std::string& path) { return path.substr(0, path.find('/') + 1); };
  Sifted sifted;
  // A zip of a folder has that folder around all, and unpacking may have added another.
  while (!paths.empty() && !top_of(paths[0]).empty() && top_of(paths[0]) == top_of(paths.back()) &&
         !is_among_icpc_tests(paths[0])) {
    const std::string top = top_of(paths[0]);
    sifted.root += top;
    for (std::string& path : paths) path.erase(0, top.size());
  }
  for (std::string& path : paths) {
    if (top_of(path).empty() || may_hold_files(path.substr(0, path.find('/'))))
      sifted.paths.push_back(std::move(path));
  }
  return sifted;
}

bool has(const Files& files, const std::string& path) {
  return std::binary_search(files.paths().begin(), files.paths().end(), path);
}

bool is_source(std::string_view path) { return !classroom::source_extension(path).empty(); }

bool is_code(std::string_view path) { return is_source(path) || classroom::is_header(path); }

std::size_t most_mebibytes_of(std::string_view path) {
  return is_code(path) ? judge::most_source_mebibytes : judge::most_text_mebibytes;
}

void require_few_files(std::size_t count, const std::string& shown) {
  constexpr std::size_t most_files = 20'000;
  if (count > most_files) throw text::error("folder.too-many", shown, most_files);
}

void require_small(const Files& files, const std::string& path, std::uint64_t bytes) {
  const std::size_t most = most_mebibytes_of(path);
  if (bytes > most << 20) throw text::error("folder.too-large", files.shown(path), most);
}

// A problem's authors use more languages than students, in whose folders .d or .sh is no work.
bool is_foreign_source(std::string_view path) {
  return classroom::is_in_another_language(path) ||
         text::is_among(meant_extension(path), {".hs", ".pas", ".ml", ".d", ".pl", ".lua", ".sh",
                                                ".py2", ".ctd", ".viva"});
}

void refuse_any_foreign(const Files& files, const std::string& path) {
  if (!path.empty())
    throw ProblemError("folder.foreign", files.shown(path), languages::known_extensions());
}

Program program_at(const Files& files, const std::string& path) {
  Program program{path,
                  languages::toolchain_for(meant_extension(path)),
                  files.text(path),
                  {std::string(folder_of(path))}};
  add_parts_named_in(path, program.source, files, program);
  return program;
}

Settings::Settings(const Files& files, const std::string& path)
    : file_(files.shown(path)), values_(has(files, path) ? files.yaml(path) : Json()) {
  if (!values_.is_null() && !values_.is_object()) throw ProblemError("folder.no-settings", file_);
}

std::string Settings::text(const std::string& key) const {
  const Json::json_pointer place(key);
  std::vector<std::string> items;
  if (!values_.contains(place)) return "";
  for (const Json& item : values_[place])
    items.push_back(item.is_string() ? item.get<std::string>() : item.dump());
  return text::joined(items, " ");
}

void Settings::require_spelling(const std::map<std::string, std::string>& keys) const {
  for (const auto& item : values_.items()) {
    for (const auto& [word, key] : keys) {
      if (text::contains(text::lowercase(item.key()), word) && !values_.contains(key))
        throw ProblemError("folder.bad-key", file_, text::printable(item.key(), 40), key);
    }
  }
}

bool Settings::is_on(const std::string& key) const {
  return text::is_among(text::lowercase(text(key)), {"true", "yes", "on"});
}

std::optional<double> Settings::number(const std::string& key, double least, double most) const {
  return number_in(text(key), least, most, file_, last_part(key));
}

std::optional<double> number_in(std::string_view value, double least, double most,
                                std::string_view file, std::string_view key) {
  const std::string digits(text::trim(value));
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  if (*end == '\0' && number == 0) return std::nullopt;
  if (*end == '\0' && number >= least && number <= most) return number;
  throw ProblemError("folder.bad-number", file, key, text::printable(digits, 40),
                     fmt::format("{:g}", least), fmt::format("{:g}", most));
}

Layout layout_of(const Files& files) {
  const auto& paths = files.paths();
  Layout layout =
      has(files, "problem.yaml") || std::any_of(paths.begin(), paths.end(), is_among_icpc_tests)
          ? icpc_layout(files)
          : plain_layout(files);
  if (layout.title.empty()) layout.title = last_part(files.place());
  layout.title = text::printable(layout.title, 100);
  // One that is left out might refuse what the others let pass.
  if (!layout.foreign_validator.empty()) layout.validators.clear();
  sort_by(layout.right_solutions,
          [](const Program& one) { return one.toolchain->allowance.time_factor; });
  if (layout.tests.empty() && layout.generators.empty() && layout.guessers.empty()) {
    refuse_any_foreign(files, layout.foreign_generator);
    throw ProblemError("folder.no-inputs", files.shown(""));
  }
  require_answers(layout, files);
  return layout;
}

}  // namespace cardgame::folder
