#include "languages/toolchain.hpp"

#include <algorithm>

#include "languages/harness.hpp"
#include "text/strings.hpp"

namespace cardgame::languages {

// One line for each folder.
// NOLINTBEGIN(readability-redundant-declaration): only a unity build has seen them before
// clang-format off
namespace c { Toolchain toolchain(); }
namespace cpp { Toolchain toolchain(); }
namespace java { Toolchain toolchain(); }
namespace kotlin { Toolchain toolchain(); }
namespace python { Toolchain toolchain(); }
namespace javascript { Toolchain toolchain(); }
// clang-format on
// NOLINTEND(readability-redundant-declaration)

const std::vector<Toolchain>& all_toolchains() {
  static const std::vector all{c::toolchain(),      cpp::toolchain(),    java::toolchain(),
                               kotlin::toolchain(), python::toolchain(), javascript::toolchain()};
  return all;
}

const Toolchain* toolchain_for(std::string_view extension) {
  for (const Toolchain& toolchain : all_toolchains()) {
    const Phrases& known = toolchain.extensions;
    if (std::count(known.begin(), known.end(), text::lowercase(extension)) > 0) return &toolchain;
  }
  return nullptr;
}

std::string known_extensions() {
  Phrases usual;
  for (const Toolchain& toolchain : all_toolchains()) usual.push_back(toolchain.extensions[0]);
  return text::joined(usual, " ");
}

const Toolchain& any_toolchain() {
  static const Toolchain any = [] {
    Toolchain all{.name = "--command"};
    for (const Toolchain& one : all_toolchains()) {
      append(all.system_files, one.system_files);
      append(all.signs.out_of_memory, one.signs.out_of_memory);
      append(all.signs.stack_overflow, one.signs.stack_overflow);
    }
    return all;
  }();
  return any;
}

check::RunLimits limits_for(const Problem& problem, const Toolchain& toolchain) {
  const JudgeLimits& judge = problem.brief().limits;
  const Allowance& more = toolchain.allowance;
  return {judge.slow_languages_get_longer ? judge.seconds * more.time_factor + more.extra_seconds
                                          : judge.seconds,
          check::mebibyte * std::max(more.least_megabytes,
                                     judge.megabytes * more.memory_factor + more.extra_megabytes)};
}

std::string Workspace::put_harness(const std::string& name) {
  return put(name, harness_file(name));
}

void Workspace::put_beside(const Companions& companions, const Phrases& harness) {
  for (const Companion& one : companions.files) {
    if (!one.path.starts_with(companions.folder)) throw MachineError(Error("check.file-above"));
    const std::string name = one.path.substr(companions.folder.size());
    if (std::count(harness.begin(), harness.end(), name) > 0)
      throw MachineError(text::error("check.name-taken", name));
    put(name, one.text);
  }
}

std::string Submission::whole() const {
  std::string all(source);
  for (const Companion& one : companions.files) all.append("\n").append(one.text);
  return all;
}

}  // namespace cardgame::languages
