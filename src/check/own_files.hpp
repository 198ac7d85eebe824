// A solution that still opens the file with which its author tested it.
#pragma once

#include "check/investigate.hpp"

namespace cardgame::check {

// We offer the deal under this name too, though no judge does.
inline constexpr const char* input_file = "input.txt";

// Names `opens-a-file` if that is why the counterexample fails.
bool find_own_file(const Subject& subject, Report& report);

// Adds a note if the first example passes only with that file.
void warn_of_input_file(const Subject& subject, Report& report);

}  // namespace cardgame::check
