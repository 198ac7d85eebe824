// Where a traced run ended, and the lines that it never came to.
#pragma once

#include "text/messages.hpp"
#include "text/sections.hpp"
#include "trace/trace.hpp"

namespace cardgame::check {

// Empty for a run that was cut or crashed.
Section ending_section(const trace::Trace& trace, std::string_view source, Translator say);

}  // namespace cardgame::check
