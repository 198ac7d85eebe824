// What C and C++ share: the search for a dialect, the lenses, and the linked harness.
#pragma once

#include "languages/novelties.hpp"

namespace cardgame::languages::c_family {

// One way to compile. They are tried in turn, since a file does not say which it was written for.
struct Dialect {
  Arguments flags;
  std::string_view prelude{};     // included before the file, which a judge would not do
  std::optional<Message> note{};  // for the report
  // Could it mend this first error? A compile takes seconds, so a hopeless one is skipped.
  bool (*may_mend)(std::string_view error) = nullptr;
  std::optional<Message> lack{};  // what its success proves the file to lack
};

struct Recipe {
  std::string extension;
  std::string static_library;  // linking is static if the system has it
  std::vector<Dialect> dialects;
  bool lists_have_lengths;         // solution(int left[], size_t left_len, ...)
  std::vector<Novelty> novelties;  // in GCC's words and versions
};

bool lacks_a_name(std::string_view error);

Build build(const Submission& submission, Workspace& workspace, const Recipe& recipe);
std::optional<Executable> rebuild(const Submission& submission, Workspace& workspace,
                                  const Recipe& recipe, const Build& plain, Style style,
                                  check::Lens lens);
CrashSigns crash_signs();
Outline outline(std::string_view file_name, std::string_view text);

}  // namespace cardgame::languages::c_family
