// Two rules that a validator written by hand often leaves out.
#include <algorithm>

#include "folder/edits.hpp"

namespace cardgame::folder {
namespace {

using Measure = std::size_t (*)(std::string_view input);

std::size_t words_in_second_line(std::string_view input) {
  const std::size_t start = std::min(input.find('\n'), input.size() - 1) + 1;
  return words_in(input.substr(start, input.find('\n', start) - start + 1));
}

std::size_t lines_after_first(std::string_view input) {
  return std::count(input.begin(), input.end(), '\n') - 1;
}

// A number in the first line, and what it counts.
struct Tie {
  std::size_t column;
  Measure measure;

  [[nodiscard]] bool holds_in(std::string_view input) const {
    const Rows heading = rows_of(input.substr(0, input.find('\n')));
    return !heading.empty() && column < heading[0].size() &&
           heading[0][column] == std::to_string(measure(input));
  }
};

// Those that hold in a legal input, and that the validator does not mind being broken.
std::vector<Tie> unheeded_ties(const Validate& validate, const std::string& legal) {
  constexpr std::size_t most_columns = 4;
  std::vector<Tie> ties;
  for (const Measure measure : {words_in_second_line, lines_after_first}) {
    std::vector<Tie> found;
    bool is_heeded = measure(legal) < 2;
    for (std::size_t column = 0; column < most_columns && !is_heeded; ++column) {
      if (!Tie{column, measure}.holds_in(legal)) continue;
      found.push_back({column, measure});
      const auto refuses = [&](std::size_t count) {
        return validate(text_of(with_word(rows_of(legal), {0, column}, std::to_string(count))));
      };
      is_heeded = refuses(measure(legal) + 1) && refuses(measure(legal) - 1);
    }
    if (!is_heeded && !found.empty()) ties.push_back(found.back());
  }
  return ties;
}

std::string without_last_word(std::string_view input) {
  const std::size_t before = input.find_last_of(" \n", input.find_last_not_of(" \n"));
  return before == input.npos ? "" : std::string(input.substr(0, before)) + '\n';
}

}  // namespace

Validate careful(const Validate& validate, const std::string& legal) {
  if (legal.empty()) return validate;
  const bool stops_early = !validate(legal + "? \x01\n");
  return [=, ties = unheeded_ties(validate, legal)](
             const std::string& input) -> std::optional<std::string> {
    if (auto complaint = validate(input)) return complaint;
    const auto holds = [&](const Tie& tie) { return tie.holds_in(input); };
    // If it does not need the last word, it may not have read that far.
    if (!std::all_of(ties.begin(), ties.end(), holds) ||
        (stops_early && !validate(without_last_word(input))))
      return "";
    return std::nullopt;
  };
}

}  // namespace cardgame::folder
