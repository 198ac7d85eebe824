#include "text/unicode.hpp"

#include <utility>

#include "text/decoder.hpp"

namespace cardgame::text {

bool is_control(char32_t code) {
  const bool reorders = within(code, 0x202A, 0x202E) || within(code, 0x2066, 0x2069);
  return code < 0x20 || within(code, 0x7F, 0x9F) || reorders;
}

// Only modern Hangul. NFC would also change accents and some Hanja, and with them the name of a
// student's kept page; and utf8proc drops the old vowel U+11A7.
std::string with_whole_hangul(std::string_view text) {
  std::string result;
  std::string hangul;
  while (!text.empty()) {
    const auto [code, size, valid] = first_character(text);
    const bool is_hangul =
        within(code, 0x1100, 0x1175) || within(code, 0x11A8, 0x11C2) || is_syllable(code);
    if (!is_hangul && !hangul.empty()) result += composed(std::exchange(hangul, {}));
    (is_hangul ? hangul : result) += text.substr(0, size);
    text.remove_prefix(size);
  }
  return result + composed(hangul);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    // macOS writes a file name's Hangul as separate letters, of which only the first takes room.
    if (!within(character.code, 0x1160, 0x11FF)) width += columns_of(character.code);
    text.remove_prefix(character.size);
  }
  return width;
}

std::string shortened(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::size_t end = 0;
  for (std::size_t next = 0; display_width(text.substr(0, next)) + 3 <= width;
       next += first_character(text.substr(next)).size) {
    end = next;
  }
  return std::string(text.substr(0, end)) + "...";
}

std::string shortened_within(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  const std::string start = shortened(text, width * 2 / 3);
  while (!text.empty() && display_width(start) + display_width(text) > width)
    text.remove_prefix(first_character(text).size);
  return start + std::string(text);
}

std::string printable(std::string_view text, std::size_t most, bool keep_lines) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string result;
  for (; !text.empty() && most > 0; --most) {
    const auto [code, size, valid] = first_character(text);
    const bool layout = code == '\n' || code == '\t';
    if (valid && (!is_control(code) || (layout && keep_lines))) {
      result += text.substr(0, size);
    } else if (layout) {
      result += code == '\n' ? "\\n" : "\\t";
    } else {
      for (const char byte : text.substr(0, size)) {
        result += {'\\', 'x', digits[byte >> 4 & 15], digits[byte & 15]};
      }
    }
    text.remove_prefix(size);
  }
  return text.empty() ? result : result + "...";
}

std::string printable_path(std::string_view path) { return printable(decode_path(path)); }

}  // namespace cardgame::text
