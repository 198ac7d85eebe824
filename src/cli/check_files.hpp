// The deals that `check` reads from files and writes to them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace cardgame::cli {

// With a warning if it is past the judges' limits.
Case own_deal(const Call& call, const std::string& path);

// The .in files of --tests.
Cases own_deals(const Call& call);

// Writes LABEL.in and LABEL.out, never over another deal, and returns the path of the first.
std::string save_counterexample(const Case& test, const std::string& label,
                                const std::filesystem::path& folder);

}  // namespace cardgame::cli
