// What every harness agrees to, and how a language's own words are read.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

// The embedded files of each language's harness/.
std::string_view harness_file(std::string_view name);

// A harness reads the first file, calls `solution`, and writes the result to the second.
inline constexpr const char* arguments_file = "arguments.txt";
inline constexpr const char* answer_file = "answer.txt";
// With this in its environment it lets the solution print, and may list its variables.
inline constexpr const char* showing_variable = "CARDGAME_SHOW=1";
inline constexpr const char* variables_file = "variables.json";

// A line for each field: "list 3 2 5" or "number 4".
std::string harness_arguments(const Shape& shape, const Deal& deal);

// In place of a result a harness may write "no function", and the name of one that is like it.
void read_harness_answer(std::string_view written, check::Outcome& outcome);

// [[NAME, TEXT], [NAME, ROWS], ...]
std::vector<check::Variable> read_variables(std::string_view json);

// The line of the user's file at which a compiler's first error, or a crash, showed.
std::optional<std::size_t> line_in(const Toolchain& toolchain, std::string_view messages,
                                   const std::string& built_name);

// Lines such as "solution.py:7: warning: ... [-Wreturn-type]", for the few that mean a bug.
std::vector<check::Warning> warnings_in(std::string_view messages, const std::string& built_name);

// What the runtime says of a crash, if it is more than that. Throws MachineError for a package.
std::optional<check::Fault> fault_in(const Toolchain& toolchain, std::string_view errors);

// A compiler's messages or a traceback, pointing at the user's file and at no harness.
std::string in_users_terms(const Toolchain& toolchain, std::string_view messages,
                           const std::string& built_name, const std::string& users_name);

// Adds what a build knows to the report on it.
void complete(check::Report& report, const Toolchain& toolchain, const Build& build,
              std::string_view source, const std::string& users_name);

}  // namespace cardgame::languages
