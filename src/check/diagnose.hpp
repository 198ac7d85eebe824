// Names a solution's mistakes, but only on evidence. docs/check.md says what that takes.
#pragma once

#include <string>
#include <vector>

#include "check/check.hpp"

namespace cardgame::check {

// So small that any method finishes at once.
bool is_tiny(const Game& game, const Deal& deal);

// `failure` is the smallest one. More deals may be run. Empty when nothing fits.
std::vector<std::string> diagnose(Trial& trial, const Run& failure, Style style,
                                  const CheckOptions& options);

}  // namespace cardgame::check
