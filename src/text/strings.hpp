// What std::string_view lacks. Blanks and letters here are those of ASCII.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/items.hpp"

namespace cardgame::text {

inline bool contains(std::string_view text, std::string_view phrase) {
  return text.find(phrase) != text.npos;
}
bool contains_any(std::string_view text, const std::vector<std::string_view>& phrases);

template <class Words = std::initializer_list<std::string_view>>
bool is_among(std::string_view word, const Words& words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// The parts between any of the `separators`, but for empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
void replace_all(std::string& text, std::string_view from, std::string_view to);

template <class Texts>
std::string joined(const Texts& texts, std::string_view separator) {
  std::string all;
  for (const auto& text : texts)
    all.append(&text == std::data(texts) ? "" : separator).append(text);
  return all;
}

// Nothing unless all of it is a whole number of that type.
template <class Number = std::int64_t>
std::optional<Number> number_in(std::string_view text) {
  Number number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

// As text between the tags of HTML or SVG.
std::string as_markup(std::string_view text);

// In quotes, if a shell would take it for more than one plain word.
std::string shell_word(std::string word);

// Takes the next line off `text`, and gives it without its line break.
std::string_view take_line(std::string_view& text);
// Counted from 1. Empty if there is none.
std::string_view line_at(std::string_view text, std::size_t number);

// What stands after the first `opener`, up to the next `closer`. Empty if either is missing.
std::string_view between(std::string_view text, std::string_view opener, std::string_view closer);

// Sixteen hexadecimal digits, the same on every host.
std::string fingerprint(std::string_view bytes);

}  // namespace cardgame::text
