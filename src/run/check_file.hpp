// Checks one file on this machine.
#pragma once

#include "judge/judge.hpp"
#include "run/machine.hpp"

namespace cardgame::run {

// `command` is for a language that is not known: a shell's, in which {} is the file.
// Throws Error if the file cannot be read or is in no known language, and MachineError.
check::Report check_file(const Game& game, const check::Suite& suite, const fs::path& file,
                         const std::optional<std::string>& command, const judge::Options& options,
                         Machine& machine);

}  // namespace cardgame::run
