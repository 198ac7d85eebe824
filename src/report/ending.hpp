// Where a traced run ended, and the lines that it never came to.
#pragma once

#include "text/messages.hpp"
#include "text/sections.hpp"
#include "trace/trace.hpp"

namespace cardgame::check {

// One short section, or none. A run that was cut or crashed has none.
std::vector<Section> ending_sections(const trace::Trace& trace, std::string_view source,
                                     Translator say);

}  // namespace cardgame::check
