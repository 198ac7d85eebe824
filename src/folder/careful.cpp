// Two rules that a validator written by hand often leaves out.
#include <algorithm>

#include "folder/edits.hpp"
#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

// A number near the top, and what it counts: the words of the next line, or all later lines.
struct Tie {
  Place place;
  bool counts_lines;

  [[nodiscard]] std::size_t measure(std::string_view input) const {
    for (std::size_t row = 0; row <= place.row; ++row) text::take_line(input);
    if (counts_lines) return std::count(input.begin(), input.end(), '\n');
    return text::split(text::take_line(input), " ").size();
  }

  [[nodiscard]] bool holds_in(std::string_view input) const {
    std::string_view rest = input;
    for (std::size_t row = 0; row < place.row; ++row) text::take_line(rest);
    const auto words = text::split(text::take_line(rest), " ");
    return place.column < words.size() && words[place.column] == std::to_string(measure(input));
  }
};

// Junk may make it hang.
bool lets_pass(const Validate& validate, const std::string& input) {
  try {
    return !validate(input);
  } catch (const SearchIsOver&) {
    return false;
  }
}

// Those that hold in every legal input. None if the validator minds one being broken: it knows
// about counts, and any other tie is chance.
std::vector<Tie> unheeded_ties(const Validate& validate, const std::vector<std::string>& legal) {
  constexpr std::size_t rows = 3;
  constexpr std::size_t columns = 4;
  std::vector<Tie> ties;
  for (std::size_t index = 0; index < 2 * rows * columns; ++index) {
    const Tie tie{{index / 2 / columns, index / 2 % columns}, index % 2 == 1};
    const auto holds = [&](const std::string& input) { return tie.holds_in(input); };
    const auto telling = std::find_if(legal.begin(), legal.end(),
                                      [&](const auto& input) { return tie.measure(input) > 1; });
    if (telling == legal.end() || !std::all_of(legal.begin(), legal.end(), holds)) continue;
    const auto passes_with = [&](std::size_t count) {
      return lets_pass(validate,
                       text_of(with_word(rows_of(*telling), tie.place, std::to_string(count))));
    };
    const std::size_t count = tie.measure(*telling);
    if (!passes_with(count + 1) && !passes_with(count - 1)) return {};
    ties.push_back(tie);
  }
  return ties;
}

std::string without_last_word(std::string_view input) {
  const std::size_t before = input.find_last_of(" \n", input.find_last_not_of(" \n"));
  return before == input.npos ? "" : std::string(input.substr(0, before)) + '\n';
}

}  // namespace

Validate careful(const Validate& validate, const std::vector<std::string>& legal) {
  using Complaint = std::optional<std::string>;
  Validate to_the_end = validate;
  if (lets_pass(validate, legal[0] + "? \x01\n")) {
    // If it does not need the last word, it may not have read that far.
    to_the_end = [validate](const std::string& input) {
      const Complaint complaint = validate(input);
      return complaint || validate(without_last_word(input)) ? complaint : "";
    };
  }
  return [to_the_end, ties = unheeded_ties(to_the_end, legal)](const std::string& input) {
    const auto holds = [&](const Tie& tie) { return tie.holds_in(input); };
    const Complaint complaint = to_the_end(input);
    return complaint || std::all_of(ties.begin(), ties.end(), holds) ? complaint : "";
  };
}

}  // namespace cardgame::folder
