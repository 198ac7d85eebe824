// Checks a file in a language that is not known.
#pragma once

#include "judge/judge.hpp"
#include "run/machine.hpp"

namespace cardgame::run {

// `command` is a shell's, in which {} is the file.
// Throws Error if the file cannot be read, and MachineError.
check::Report check_by_command(const Problem& problem, const judge::Task& task,
                               const fs::path& file, std::string_view command,
                               const judge::Options& options, Machine& machine);

}  // namespace cardgame::run
