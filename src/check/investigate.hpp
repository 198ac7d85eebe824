// From the runs of the suite to a report.
#pragma once

#include "check/check.hpp"

namespace cardgame::check {

// `failure` is the suite's first, or null. More deals are run after one.
Report investigate(Trial& trial, const Run* failure, Style style, const CheckOptions& options);

}  // namespace cardgame::check
