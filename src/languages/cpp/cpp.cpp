#include "languages/c_family/gcc.hpp"
#include "text/strings.hpp"

namespace cardgame::languages::cpp {
namespace {

// An older standard has fewer names to clash with, and only one that the newer ones lack.
bool older_may_mend(std::string_view error) {
  return !gcc::lacks_a_name(error) || text::contains(error, "‘gets’");
}

// Baekjoon offered C++98 to C++20. The last three are a courtesy to code copied from a blog.
std::vector<gcc::Dialect> dialects() {
  constexpr std::string_view with_namespace = "#include <bits/stdc++.h>\nusing namespace std;\n";
  constexpr std::string_view headers = with_namespace.substr(0, with_namespace.find("using"));
  return {{.flags = {"-std=gnu++17"}},
          {.flags = {"-std=gnu++14"},
           .note = text::error("note.standard", 14),
           .may_mend = older_may_mend},
          {.flags = {"-std=gnu++20"}, .note = text::error("note.standard", 20)},
          {.flags = {"-std=gnu++11"},
           .note = text::error("note.standard", 11),
           .may_mend = older_may_mend},
          {.flags = {"-std=gnu++98"},
           .note = text::error("note.standard", 98),
           .may_mend = older_may_mend},
          {.flags = {"-std=gnu++2b"}, .note = text::error("note.standard", 23)},
          {.flags = {"-std=gnu++17"},
           .prelude = headers,
           .note = Error("note.headers"),
           .may_mend = gcc::lacks_a_name},
          {.flags = {"-std=gnu++17"},
           .prelude = with_namespace,
           .note = Error("note.namespace"),
           .may_mend = gcc::lacks_a_name},
          {.flags = {"-std=gnu++20"},
           .prelude = headers,
           .note = Error("note.cpp20-headers"),
           .may_mend = gcc::lacks_a_name}};
}

// Standard C++ that the installed library lacks is not the solution's fault.
void require_library(std::string_view errors, const Submission& submission, Workspace& workspace) {
  for (const std::string header :
       {"format", "print", "expected", "generator", "flat_map", "flat_set", "mdspan"}) {
    if (!text::contains_any(errors, {"error: " + header + ": No such file",
                                     "‘" + header + "’ is not a member of ‘std’",
                                     "‘" + header + "ln’ is not a member of ‘std’",
                                     "‘" + header + "ln’ was not declared"})) {
      continue;
    }
    const std::string probe = workspace.put("probe.cpp", "#include <" + header + ">\n");
    if (workspace.run({submission.tools.program, "-std=gnu++2b", "-M", probe}).succeeded) return;
    throw MachineError(text::error("check.old-gcc", header));
  }
}

gcc::Recipe recipe() {
  return {.extension = ".cpp",
          .static_library = "libstdc++.a",
          .dialects = dialects(),
          .lists_have_lengths = false};
}

Build build(const Submission& submission, Workspace& workspace) {
  Build result = gcc::build(submission, workspace, recipe());
  require_library(result.errors, submission, workspace);
  return result;
}

}  // namespace

Toolchain toolchain() {
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .program = "g++",
          .package = "g++",
          .confirming_deals = 600,
          .signs = gcc::crash_signs(),
          .empty_program = "#include <new>\nint main() {}",
          .build = build,
          .rebuild = [](const Submission& submission, Workspace& workspace, const Build& plain,
                        Style style, check::Lens lens) {
            return gcc::rebuild(submission, workspace, recipe(), plain, style, lens);
          }};
}

}  // namespace cardgame::languages::cpp
