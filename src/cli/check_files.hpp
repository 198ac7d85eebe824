// The files that `check` reads and writes.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "check/verdict.hpp"
#include "cli/command.hpp"

namespace cardgame::cli {

struct HandedIn {
  std::string path;
  std::optional<Error> no_source{};  // for a student's folder with nothing to check
};

// The operands, with each folder replaced by the solutions below it, in order of name.
std::vector<HandedIn> solution_files(const Call& call);

// With a warning if it is past the judges' limits.
Deal own_deal(const Call& call, const std::string& path);

// The .in files of --tests.
std::vector<Deal> own_deals(const Call& call);

// Writes LABEL.in and LABEL.out, never over another deal, and returns the path of the first.
std::string save_counterexample(const Game& game, const check::Run& run, const std::string& label,
                                const std::filesystem::path& folder);

}  // namespace cardgame::cli
