// A report's trace as JSON. trace.ts has the same shapes.
#pragma once

#include "check/report.hpp"
#include "text/json.hpp"

namespace cardgame::web {

// The report must have one.
Json trace_json(const Problem& problem, const check::Report& report, Translator say);

}  // namespace cardgame::web
