// Compile errors that come of pasting code from a web page or a project.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

// A note for each cause that the compiler's `errors` show.
std::vector<Message> signs_of_pasting(std::string_view source, std::string_view errors);

}  // namespace cardgame::languages
