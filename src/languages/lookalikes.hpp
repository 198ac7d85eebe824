// The functions of a compiled language that would be `solution`, but for their names.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

// In the order of the source. None for a script, whose harness looks for itself.
std::vector<std::string> lookalikes_in(std::string_view source, const Toolchain& toolchain,
                                       const Signature& signature);

}  // namespace cardgame::languages
