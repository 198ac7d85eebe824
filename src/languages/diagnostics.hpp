// Reads what compilers and runtimes say.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

// The line of the user's file at which a compiler's first error, or a crash, showed.
std::optional<std::size_t> line_in(const Toolchain& toolchain, std::string_view messages,
                                   const std::string& built_name);

inline constexpr std::size_t most_remarks = 3;

// From a C compiler's warnings: the few that mean a bug.
std::vector<check::Remark> warnings_in(std::string_view messages, const std::string& built_name);

// A sanitizer tells of these and goes on, so its lines are taken out of `errors`.
std::vector<check::Overflow> take_overflows(std::string& errors, const std::string& built_name);

// What a runtime says of a crash, if it is more than that. A name is empty if there is none.
std::optional<check::Fault> fault_in(const Toolchain& toolchain, std::string_view errors);
std::string missing_package_in(const Toolchain& toolchain, std::string_view errors);
std::string missing_file_in(const Toolchain& toolchain, std::string_view errors);
std::optional<check::Stray> stray_in(const Toolchain& toolchain, std::string_view errors,
                                     const std::string& built_name);

// A compiler's messages or a traceback, pointing at the user's file and at no harness.
std::string in_users_terms(const Toolchain& toolchain, std::string_view messages,
                           const std::string& built_name, const std::string& users_name);

}  // namespace cardgame::languages
