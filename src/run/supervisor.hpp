// The small process that starts a solution, watches its limits and cleans up after it.
// It is this same program, started once inside each sandbox: a new sandbox for every deal would
// cost more than the deal, and a child's peak memory includes that of its parent.
#pragma once

#include <filesystem>

#include "run/confinement.hpp"

namespace cardgame::run {

// The first argument that makes the program a supervisor. It is not for users.
inline constexpr const char* supervisor_flag = "--internal-supervisor";

// Serves jobs from the socket on standard input until it closes. They run in `folder`, which is
// emptied after each.
void supervise(const std::filesystem::path& folder, const Grant& grant);

}  // namespace cardgame::run
