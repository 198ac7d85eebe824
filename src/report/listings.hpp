// The parts of a report that show the user's own text: bounded, and safe for a terminal.
#pragma once

#include "check/finding.hpp"

namespace cardgame::check {

// The start and the end: a compiler's first error, and a traceback's last line.
std::string excerpt(std::string_view text, std::size_t most_lines = 18,
                    std::size_t most_columns = 240);

// A line between its neighbours, with a marker. Empty if there is no such line.
std::string lines_around(std::string_view source, std::size_t line);

// The variables at the end, each table in a section of its own.
std::vector<Section> variable_sections(const trace::Trace& trace, bool has_crashed, Translator say);

// The first wrong cell, or the cards that the table is made from. Empty if neither is known.
Section pointer_section(const TableReview& review, Translator say);
// Why that cell should differ, and the solution's table beside the right one.
std::vector<Section> table_sections(const TableReview& review, Translator say);

}  // namespace cardgame::check
