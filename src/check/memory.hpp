// The faults that C and C++ let pass: an index out of range, and memory that was never set.
#pragma once

#include "check/investigate.hpp"

namespace cardgame::check {

// For a failure that no model explains.
void find_memory_fault(const Subject& subject, Report& report);

// For a pass, which may have got away with one.
void find_luck(const Subject& subject, Report& report);

}  // namespace cardgame::check
