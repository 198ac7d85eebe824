// Marks come from plain runs alone, whichever deal a report shows.
#pragma once

#include "check/check.hpp"

namespace cardgame::check {

// First runs the suite's deals that are smaller than every failure and have not been run.
void give_marks(Trial& plain, const Suite& suite, Report& report);

}  // namespace cardgame::check
