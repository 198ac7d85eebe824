// Tells from a solution's text whether it is a program or a function.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

namespace cardgame::judge {

// Comments become spaces, and so do Python's triple-quoted strings.
std::string without_comments(std::string_view source, std::string_view line_comment);

bool is_name_byte(char byte);

// Where `word` stands alone in the code, at or after `from`; or npos.
std::size_t find_word(std::string_view code, std::string_view word, std::size_t from = 0);

// One style, or both if only running them can tell.
std::vector<Style> likely_styles(std::string_view code, const Toolchain& toolchain,
                                 const Shape& shape);

}  // namespace cardgame::judge
