#include "text/unicode.hpp"

#include <algorithm>
#include <array>

namespace cardgame::text {

std::size_t sequence_size(char lead) {
  const auto byte = static_cast<unsigned char>(lead);
  if (byte < 0xC2 || byte > 0xF4) return 1;
  if (byte < 0xE0) return 2;
  return byte < 0xF0 ? 3 : 4;
}

Character first_character(std::string_view text) {
  constexpr Character broken{replacement, 1, false};
  constexpr std::array<char32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
  char32_t code = static_cast<unsigned char>(text[0]);
  if (code < 0x80) return {code, 1, true};
  const std::size_t size = sequence_size(text[0]);
  if (size == 1 || size > text.size()) return broken;
  code &= 0xFFU >> (size + 1);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return broken;
    code = code << 6 | (byte & 0x3F);
  }
  if (code < lowest[size] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return broken;
  return {code, size, true};
}

bool is_control(char32_t code) {
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    const auto in = [&](char32_t low, char32_t high) {
      return character.code >= low && character.code <= high;
    };
    // macOS writes a file name's Hangul as separate letters, of which only the first takes room.
    const bool joins = in(0x300, 0x36F) || in(0x1160, 0x11FF) || in(0x200B, 0x200F);
    const bool wide = in(0x1100, 0x115F) || in(0x2E80, 0xA4CF) || in(0xAC00, 0xD7A3) ||
                      in(0xF900, 0xFAFF) || in(0xFF00, 0xFF60) || in(0x1F300, 0x1FAFF);
    if (!joins) width += wide ? 2 : 1;
    text.remove_prefix(character.size);
  }
  return width;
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

bool contains_any(std::string_view text, const std::vector<std::string_view>& phrases) {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n\v\f";
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done > 0) text = std::move(result.append(text, done));
}

}  // namespace cardgame::text
