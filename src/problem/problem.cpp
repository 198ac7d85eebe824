#include "problem/problem.hpp"

#include <algorithm>
#include <memory>

#include "text/strings.hpp"

namespace cardgame {

bool Case::is_too_large_to_trace() const {
  constexpr std::ptrdiff_t most_words = 33;
  return std::count_if(input.begin(), input.end(),
                       [](char byte) { return byte == ' ' || byte == '\n'; }) > most_words;
}

std::string Case::as_one_line() const { return in_one_line(as_typed()); }

std::string in_one_line(std::string_view text) {
  std::string line(text.substr(0, text.find_last_not_of('\n') + 1));
  text::replace_all(line, "\n", "\\n");
  return line;
}

Round round_of(Cases cases) {
  return {
      [kept = std::make_shared<const Cases>(std::move(cases))]() -> const Cases& { return *kept; }};
}

std::optional<int> JudgeLimits::full_marks() const {
  if (marks_by_share) return 100;
  return marks.empty() ? std::nullopt : std::optional(marks.back().points);
}

std::optional<Style> Brief::only_style() const {
  if (signature.result) return Style::function;
  return signature.parameters.empty() ? std::optional(Style::program) : std::nullopt;
}

const JudgeName* Brief::judge_of(Style style) const {
  const auto found = std::find_if(names.rbegin(), names.rend(),
                                  [&](const JudgeName& name) { return name.style == style; });
  return found == names.rend() ? nullptr : &*found;
}

}  // namespace cardgame
