// What C and C++ share: GCC's flags, the search for a dialect, and the linked harness.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages::gcc {

// One way to compile. They are tried in turn, since a file does not say which it was written for.
struct Dialect {
  Arguments flags;
  std::string_view prelude{};   // included before the file
  std::optional<Error> note{};  // for the report
  // Could it mend this first error? A compile takes seconds, so a hopeless one is skipped.
  bool (*may_mend)(std::string_view error) = nullptr;
};

struct Recipe {
  std::string extension;
  std::string static_library;  // linking is static if the system has it
  std::vector<Dialect> dialects;
  bool lists_have_lengths;  // solution(int left[], size_t left_len, ...)
};

// What the harness passes to `solution`, as CARDGAME_ARGUMENTS.
std::string call_arguments(const Shape& shape, bool with_lengths);

bool lacks_a_name(std::string_view error);

Build build(const Submission& submission, Workspace& workspace, const Recipe& recipe);
std::optional<Executable> rebuild(const Submission& submission, Workspace& workspace,
                                  const Recipe& recipe, const Build& plain, Style style,
                                  check::Lens lens);
CrashSigns crash_signs();

}  // namespace cardgame::languages::gcc
