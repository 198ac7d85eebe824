// A build finds things in the source before it has run. Only some of them bear on what it then did.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::judge {

// Puts those of the build's notes and warnings in the report, and may blame a line.
void add_findings(const languages::Build& build, const check::CheckOptions& options,
                  check::RunLimits limits, check::Report& report);

}  // namespace cardgame::judge
