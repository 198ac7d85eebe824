// What every harness agrees to.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

// The embedded files of each language's harness/.
std::string_view harness_file(std::string_view name);

// A harness reads the first file, calls `solution`, and writes the result to the second: an integer
// in digits, and all else as its language would write it, so that "7" and 7.0 are not the answer 7.
inline constexpr const char* arguments_file = "arguments.txt";
inline constexpr const char* answer_file = "answer.txt";
// With this in its environment it lets the solution print.
inline constexpr const char* showing_variable = "CARDGAME_SHOW";
// A line of its standard error that starts so is the harness's, and is never shown.
inline constexpr std::string_view harness_remark = "cardgame: ";
// Names a built-in that the run crashed for want of, and that the judges have.
inline constexpr std::string_view too_new_remark = "cardgame: too new: ";

// A line for each of a case's arguments: "list 3 2 5" or "number 4".
std::string harness_arguments(std::string_view written);

// In place of a result a harness may write "no function", and the names of those like it.
void read_harness_answer(std::string_view written, check::Outcome& outcome);

}  // namespace cardgame::languages
