// Checks one file on this machine.
#pragma once

#include "check/check.hpp"
#include "run/machine.hpp"

namespace cardgame::run {

struct FileOptions {
  check::CheckOptions checking;
  std::optional<std::string> command{};  // for a language that is not known
  std::optional<Style> forced_style{};
  std::optional<double> seconds{};
  std::optional<std::int64_t> megabytes{};
};

// Throws Error if the file cannot be read or is in no known language, and MachineError.
check::Report check_file(const Game& game, const check::Suite& suite, const fs::path& file,
                         const FileOptions& options, Machine& machine);

}  // namespace cardgame::run
