// Splits typed moves into words.
#pragma once

#include <algorithm>
#include <string_view>

namespace cardgame {

// Takes the next word off `line`. It is empty at the end.
inline std::string_view take_word(std::string_view& line) {
  constexpr std::string_view separators = " \t\r,;";
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(separators)));
  const std::string_view word = line.substr(0, line.find_first_of(separators));
  line.remove_prefix(word.size());
  return word;
}

}  // namespace cardgame
