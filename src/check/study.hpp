// Traces the deal that a report shows, and adds what traces tell. It changes no verdict and no
// mark.
#pragma once

#include "check/investigate.hpp"

namespace cardgame::check {

// Numbers in a deal. A larger one's trace would be cut, and its tables not read.
inline constexpr std::size_t most_numbers_traced = 32;

bool is_too_large_to_trace(const Deal& deal);

// The report must have its watched run.
void study(const Subject& subject, Report& report);

}  // namespace cardgame::check
