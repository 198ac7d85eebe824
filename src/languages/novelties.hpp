// A compile error is the machine's fault if the source uses what its compiler is too old to know.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

struct Novelty {
  std::string name;  // as the user is told it
  std::array<int, 2> since;
  std::string error;  // in the first error of an older compiler
  Phrases near;       // if any: one is in that error's line or beside it, with blanks left out
  std::string_view anywhere{};  // in the source
};

// For a build with errors. `asking` prints the version after `label`. Throws MachineError.
void require_no_novelty(const std::vector<Novelty>& novelties, const Arguments& asking,
                        std::string_view label, const Build& build, const Submission& submission,
                        Workspace& workspace);

}  // namespace cardgame::languages
