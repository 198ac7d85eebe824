// The tokens of C, C++, Java or Kotlin, as far as is needed to tell code from comments and strings.
#pragma once

#include <string_view>
#include <vector>

namespace cardgame::languages {

// Views of `source`: a word, a number, a literal, `==`, `!=`, or any other single sign.
std::vector<std::string_view> tokens_of(std::string_view source);

// A name or a keyword.
bool is_word(std::string_view token);

}  // namespace cardgame::languages
