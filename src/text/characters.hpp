// What Unicode's tables say of a character. The answers come from utf8proc; the page, for which
// there is no build of it, has web/engine/characters.cpp in its place.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cardgame::text {

inline constexpr char32_t replacement = 0xFFFD;

struct Character {
  char32_t code = replacement;
  std::size_t size = 1;  // in bytes
  bool valid = false;
};

// `text` is not empty. A broken sequence gives one byte that is not valid.
Character first_character(std::string_view text);

std::size_t columns_of(char32_t code);
bool is_alphabetic(char32_t code);
std::string composed(const std::string& text);  // NFC, of valid UTF-8 with no NUL

}  // namespace cardgame::text
