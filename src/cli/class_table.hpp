// A class as the terminal shows it: a row for each student, the totals and the tally.
#pragma once

#include "classroom/classroom.hpp"

namespace cardgame::cli {

std::string class_table(const classroom::Classroom& classroom, Reveal reveal, Translator say);

}  // namespace cardgame::cli
