// Names a solution's mistakes, but only on evidence. docs/check.md says what that takes.
#pragma once

#include <string>
#include <vector>

#include "check/check.hpp"

namespace cardgame::check {

// So small that any method finishes at once.
bool is_tiny(const Game& game, const Deal& deal);

struct Diagnosis {
  std::vector<std::string> mistakes{};  // none when nothing fits
  bool may_be_rubbish = false;          // memory that was never set could look the same
};

// `failure` is the smallest one. More deals may be run.
Diagnosis diagnose(Trial& trial, const Run& failure, Style style, const CheckOptions& options);

}  // namespace cardgame::check
