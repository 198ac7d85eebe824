// From a user's file, which is never changed, to programs in a box.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/check.hpp"

namespace cardgame::judge {

struct Prepared {
  std::string language;
  std::unique_ptr<Box> box;
  std::vector<Program> programs;  // one for each style that the file may be in
};

Prepared prepare(const Game& game, const fs::path& file, const CheckOptions& options);

// A compiler's messages or a traceback, pointing at the user's file and at no harness.
std::string in_users_terms(const std::string& messages, const Box& box, const Build& build,
                           const fs::path& file);

}  // namespace cardgame::judge
