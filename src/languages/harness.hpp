// What every harness agrees to.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

// The embedded files of each language's harness/.
std::string_view harness_file(std::string_view name);

// A harness reads the first file, which is one JSON array with a space after each comma, and calls
// `solution`. It writes the result to the second: as JSON if it can, and otherwise as its language
// would. So "7" and 7.0 are not written as the answer 7 is.
inline constexpr const char* arguments_file = "arguments.txt";
inline constexpr const char* answer_file = "answer.txt";
// With this in its environment it lets the solution print.
inline constexpr const char* showing_variable = "CARDGAME_SHOW";
// With this, the answer may be of any type. A game's report shows such a one in the language's
// terms.
inline constexpr const char* any_type_variable = "CARDGAME_ANY_TYPE";
// A line of its standard error that starts so is the harness's, and is never shown.
inline constexpr std::string_view harness_remark = "cardgame: ";
// Names a built-in that the run crashed for want of, and that the judges have.
inline constexpr std::string_view too_new_remark = "cardgame: too new: ";

// In place of a result a harness may write "no function", and the names of those like it.
void read_harness_answer(std::string_view written, check::Outcome& outcome);

}  // namespace cardgame::languages
