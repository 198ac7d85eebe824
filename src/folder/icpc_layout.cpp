// The ICPC's problem package, in its legacy form and its newer ones.
#include <algorithm>

#include "folder/layouts.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::folder {
namespace {

constexpr const char* problem_yaml = "problem.yaml";

struct Programs {
  std::vector<Program> usable;
  std::string foreign;
};

// A folder's sources are one program, which starts in the one that has `main`.
Program program_of(std::vector<std::string> sources, const Files& files) {
  std::stable_partition(sources.begin(), sources.end(), [&](const std::string& path) {
    return text::contains(text::lowercase(last_part(path)), "main") ||
           text::contains_any(files.text(path), {" main(", " main (", "__main__"});
  });
  Program program = program_at(files, sources[0]);
  auto& parts = program.companions.files;
  const auto add = [&](const languages::Companion& part) {
    if (find_by(parts, &languages::Companion::path, part.path) == nullptr) parts.push_back(part);
  };
  for (const std::string& path : std::span(sources).subspan(1)) {
    if (program.toolchain->needs_no_main) break;  // a script names all that it needs
    const Program other = program_at(files, path);
    if (other.toolchain != program.toolchain) continue;
    add({path, other.source, languages::Bond::linked});
    std::for_each(other.companions.files.begin(), other.companions.files.end(), add);
  }
  return program;
}

// Each file or folder in `place` is one, unless all of it `is_one`.
void add_programs(const std::string& place, bool is_one, const Files& files, Programs& found) {
  std::map<std::string, std::vector<std::string>> sources;
  for (const std::string& path : files.paths()) {
    if (!path.starts_with(place)) continue;
    const std::string entry = is_one ? place : path.substr(0, path.find('/', place.size()));
    const bool may_be_a_program = is_foreign_source(path) || !text::contains(last_part(path), ".");
    if (is_source(path) || may_be_a_program) sources[entry];
    if (is_source(path)) sources[entry].push_back(path);
  }
  for (const auto& [entry, paths] : sources) {
    if (!paths.empty()) found.usable.push_back(program_of(paths, files));
    if (paths.empty() && last_part(entry) != "README") found.foreign = entry;
  }
}

Comparison comparison_of(const Arguments& flags, const std::string& file) {
  Comparison how{.ignores_case = true};
  for (std::size_t at = 0; at < flags.size(); ++at) {
    const std::string& flag = flags[at];
    const bool is_absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool is_relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      how.ignores_case = false;
    } else if (flag == "space_change_sensitive") {
      how.heeds_blanks = true;
    } else if ((is_absolute || is_relative) && ++at < flags.size()) {
      const double tolerance = number_in(flags[at], 0, 1e9, file, flag).value_or(0);
      if (is_absolute) how.absolute_tolerance = tolerance;
      if (is_relative) how.relative_tolerance = tolerance;
    } else {
      throw ProblemError("folder.bad-flag", file, text::printable(flag, 40));
    }
  }
  return how;
}

// From the nearest folder above the tests that has them.
Arguments flags_for(std::string place, const std::string& validator, const Files& files) {
  for (; !place.empty(); place = folder_of(place.substr(0, place.size() - 1))) {
    for (const char* name : {"testdata.yaml", "test_group.yaml"}) {
      const Settings settings(files, place + name);
      const std::string flags =
          settings.text("/" + validator + "_flags") + settings.text("/" + validator + "_args");
      const auto words = text::split(flags, " ");
      if (!words.empty()) return {words.begin(), words.end()};
    }
  }
  return {};
}

void add_tests(const Files& files, const Settings& settings, Layout& layout) {
  std::map<std::string, std::size_t> groups;
  layout.groups.clear();
  for (const std::string& path : files.paths()) {
    if (!path.ends_with(".in") || !is_among_icpc_tests(path)) continue;
    const bool is_sample = path.starts_with("data/sample/");
    const std::string place(folder_of(path));
    if (groups.emplace(place, groups.size()).second) {
      Group group{flags_for(place, "input_validator", files)};
      const std::string flags = settings.text("/validator_flags");
      for (const std::string_view flag : text::split(flags, " "))
        group.checker_flags.emplace_back(flag);
      append(group.checker_flags, flags_for(place, "output_validator", files));
      if (!layout.checker)
        group.comparison = comparison_of(group.checker_flags, files.shown(problem_yaml));
      layout.groups.push_back(group);
    }
    const std::string answer = path.substr(0, path.size() - 2) + "ans";
    layout.tests.push_back({path, has(files, answer) ? answer : "", is_sample, groups[place]});
  }
}

std::optional<double> time_limit_of(const Files& files, const Settings& settings) {
  const auto seconds = [&](std::string_view value, const char* file) {
    return number_in(value, least_seconds, most_seconds, files.shown(file), "timelimit");
  };
  if (const auto limit = settings.number("/limits/time_limit", least_seconds, most_seconds))
    return limit;
  if (const char* file = ".timelimit"; has(files, file)) return seconds(files.text(file), file);
  if (const char* file = "domjudge-problem.ini"; has(files, file)) {
    const std::string lines = files.text(file) + "\n";
    const auto words = text::split(text::between(lines, "timelimit", "\n"), " ='\"\r");
    if (!words.empty()) return seconds(words[0], file);
  }
  return std::nullopt;
}

std::optional<Program> checker_of(const Files& files, const Settings& settings) {
  const std::string validation = settings.text("/validation");
  Programs checkers;
  add_programs("output_validator/", true, files, checkers);
  if (validation != "default") add_programs("output_validators/", false, files, checkers);
  if (checkers.usable.size() > 1) {
    throw ProblemError("folder.two-checkers", files.shown(checkers.usable[0].path),
                       files.shown(checkers.usable[1].path));
  }
  if (!checkers.usable.empty()) return checkers.usable[0];
  refuse_any_foreign(files, checkers.foreign);
  if (validation.starts_with("custom"))
    throw ProblemError("folder.no-checker", files.shown(problem_yaml));
  return std::nullopt;
}

}  // namespace

Layout icpc_layout(const Files& files) {
  const Settings settings(files, problem_yaml);
  const std::string kind = settings.text("/type") + " " + settings.text("/validation");
  if (text::contains_any(kind, {"interactive", "multi-pass"}))
    throw ProblemError("folder.interactive", files.shown(problem_yaml));
  if (text::contains_any(kind, {"submit-answer", "custom score"}))
    throw ProblemError("folder.scored", files.shown(problem_yaml));
  for (const std::string& path : files.paths()) {
    if (path.starts_with("include/")) throw ProblemError("folder.included", files.shown(path));
  }

  Programs solutions;
  add_programs("submissions/accepted/", false, files, solutions);
  Programs validators;
  for (const char* place : {"input_validators/", "input_format_validators/"})
    add_programs(place, false, files, validators);
  const std::string english_title = settings.text("/name/en");
  Layout layout{.is_icpc = true,
                .title = english_title.empty() ? settings.text("/name") : english_title,
                .seconds = time_limit_of(files, settings),
                .time_multiplier = settings.number("/limits/time_multiplier", 1, 1000).value_or(5),
                .megabytes = static_cast<int>(
                    settings.number("/limits/memory", 1, most_megabytes).value_or(2048)),
                .right_solutions = solutions.usable,
                .validators = validators.usable,
                .checker = checker_of(files, settings),
                .foreign_solution = solutions.foreign,
                .foreign_validator = validators.foreign};
  add_tests(files, settings, layout);
  return layout;
}

}  // namespace cardgame::folder
