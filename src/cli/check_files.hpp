// The files that `check` reads and writes.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "check/verdict.hpp"
#include "cli/command.hpp"

namespace cardgame::cli {

// The operands, with each folder replaced by the solutions below it, in order of name.
std::vector<std::string> solution_files(const Call& call);

// With a warning if it is past the judges' limits.
Deal own_deal(const Call& call, const std::string& path);

// The .in files of --tests.
std::vector<Deal> own_deals(const Call& call);

// Writes NAME.in and NAME.out, never over another deal, and returns the path of the first.
std::string save_counterexample(const Game& game, const check::Run& run,
                                const std::string& solution, const std::filesystem::path& folder);

}  // namespace cardgame::cli
