// The little that the program needs to know about UTF-8 and about terminals.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cardgame::text {

inline constexpr char32_t replacement = 0xFFFD;
inline constexpr std::string_view replacement_text = "\xEF\xBF\xBD";

struct Character {
  char32_t code;
  std::size_t size;  // in bytes
  bool valid;
};

// The length of the sequence that this byte announces.
std::size_t sequence_size(char lead);

// `text` is not empty. A broken sequence gives one byte that is not valid.
Character first_character(std::string_view text);

bool is_control(char32_t code);

// Columns on a terminal: Hangul takes two.
std::size_t display_width(std::string_view text);

// Text from outside, made safe to show: valid UTF-8, with control characters written as \x1b.
// Line breaks and tabs stay if `keep_lines`. Anything past `most` characters becomes "...".
std::string printable(std::string_view text, std::size_t most = std::string::npos,
                      bool keep_lines = false);

bool contains_any(std::string_view text, const std::vector<std::string_view>& phrases);
std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);

}  // namespace cardgame::text
