// Names a solution's mistakes, but only on evidence. docs/check.md says what that takes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/trial.hpp"

namespace cardgame::judge {

// `failure` is the smallest one. More deals may be run. Empty when nothing fits.
std::vector<std::string> diagnose(Trial& trial, const Run& failure, std::uint64_t seed);

}  // namespace cardgame::judge
