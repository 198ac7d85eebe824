#include "problem/problem.hpp"

#include <algorithm>

namespace cardgame {

bool Case::is_too_large_to_trace() const {
  constexpr std::ptrdiff_t most_words = 33;
  return std::count_if(input.begin(), input.end(),
                       [](char byte) { return byte == ' ' || byte == '\n'; }) > most_words;
}

const JudgeName* Brief::judge_of(Style style) const {
  const auto found = std::find_if(names.rbegin(), names.rend(),
                                  [&](const JudgeName& name) { return name.style == style; });
  return found == names.rend() ? nullptr : &*found;
}

}  // namespace cardgame
