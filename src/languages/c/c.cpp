#include "languages/c_family/recipe.hpp"

namespace cardgame::languages::c {
namespace {

c_family::Recipe recipe() {
  constexpr std::string_view headers =
      "#include <limits.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdint.h>\n"
      "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
  // From GCC 14 on, old C such as `main(){` needs -fpermissive. Earlier ones only warn of the flag.
  return {.extension = ".c",
          .static_library = "libc.a",
          .dialects = {{.flags = {"-std=gnu11"}},
                       {.flags = {"-std=gnu11", "-fpermissive"}},
                       {.flags = {"-std=gnu2x"}},
                       {.flags = {"-std=gnu11", "-fgnu89-inline", "-fpermissive"}},
                       {.flags = {"-std=gnu90"}},
                       {.flags = {"-std=gnu11", "-fpermissive"},
                        .prelude = headers,
                        .note = Message("mend.c-headers"),
                        .may_mend = c_family::lacks_a_name}},
          .lists_have_lengths = true,
          .novelties = {{"nullptr", {13, 0}, "‘nullptr’ undeclared"},
                        {"constexpr", {13, 0}, "constexpr"}}};
}

}  // namespace

Toolchain toolchain() {
  return {.name = "C",
          .extensions = {".c"},
          .other_parts = {".h", ".inc"},
          .program = "gcc",
          .package = "gcc",
          .slowness = {1, 6},
          .confirming_deals = 600,
          .takes_any_type = false,
          .signs = c_family::crash_signs(),
          .empty_program = "#include <stdio.h>\nint main(void) { return 0; }",
          .outline = c_family::outline,
          .build =
              [](const Submission& submission, Workspace& workspace) {
                return c_family::build(submission, workspace, recipe());
              },
          .rebuild =
              [](const Submission& submission, Workspace& workspace, const Build& plain,
                 Style style, check::Lens lens) {
                return c_family::rebuild(submission, workspace, recipe(), plain, style, lens);
              }};
}

}  // namespace cardgame::languages::c
