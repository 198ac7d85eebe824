// The little that the program needs to know about UTF-8 and about terminals.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text/characters.hpp"

namespace cardgame::text {

inline constexpr std::string_view replacement_text = "\xEF\xBF\xBD";

inline bool within(char32_t code, char32_t low, char32_t high) {
  return code >= low && code <= high;
}

bool is_control(char32_t code);
inline bool is_syllable(char32_t code) { return within(code, 0xAC00, 0xD7A3); }  // of Hangul

// A Mac may write each syllable in parts.
std::string with_whole_hangul(std::string_view text);

// Columns on a terminal: Hangul takes two.
std::size_t display_width(std::string_view text);

// At most that wide, with "..." at the end, or in the middle.
std::string shortened(std::string_view text, std::size_t width);
std::string shortened_within(std::string_view text, std::size_t width);

// Text from outside, made safe to show: valid UTF-8, with control characters written as \x1b.
// Line breaks and tabs stay if `keep_lines`. Anything past `most` characters becomes "...".
std::string printable(std::string_view text, std::size_t most = std::string::npos,
                      bool keep_lines = false);
// The same of a path, in whichever encoding. Its letters stay as they were written.
std::string printable_path(std::string_view path);

}  // namespace cardgame::text
