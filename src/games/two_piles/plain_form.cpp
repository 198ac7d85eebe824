// N, the left pile and the right pile. Counts and line breaks tell what the numbers mean.
#include <algorithm>

#include "games/two_piles/parts.hpp"
#include "text/reader/number_lines.hpp"

namespace cardgame::two_piles::parts {
namespace {

using text::ReadMode;
using text::refuse;

void check_pile_lines(const text::NumberLines& input) {
  const text::Numbers& numbers = input.numbers;
  const std::size_t count = input.count();
  const std::size_t card_lines = numbers.lines.size() - 1;
  const auto starts_right_pile = [&](auto start) { return start.index == 1 + count; };
  const bool parted =
      card_lines <= 1 || std::any_of(numbers.lines.begin(), numbers.lines.end(), starts_right_pile);
  // In a batch, a lone number after a short pile is the next deal's count, not a wrapped card.
  const bool took_next_count = input.mode == ReadMode::batch && card_lines == 3 &&
                               numbers.count_on(3) == 1 &&
                               (numbers.count_on(1) == count || !parted);
  for (const std::size_t line : {1, 2}) {
    if ((card_lines == 2 || took_next_count) && numbers.count_on(line) != count) {
      refuse(numbers.lines[line].line, line == 1 ? "input.left-length" : "input.right-length",
             numbers.count_on(line), count);
    }
  }
  if (numbers.size() != input.counted_total()) throw input.wrong_total();
  if (!parted) refuse(numbers.line_of(count), "input.no-break", count);
}

text::Draft piles_without_count(text::NumberLines& input) {
  input.grouping.refuse_if_in_doubt(true);
  const std::size_t size = input.numbers.count_on(0);
  if (input.numbers.count_on(1) != size) {
    refuse(input.numbers.lines[1].line, "input.uneven-lines", input.numbers.count_on(1), size);
  }
  text::Draft draft = input.divide(size);
  draft.fits_batch = false;
  return draft;
}

}  // namespace

text::Draft read_plain(text::NumberLines& input) {
  const bool count_alone = input.numbers.size() == 1;
  if (count_alone || input.mode == ReadMode::batch) {
    input.check_count();
    while (count_alone && input.numbers.size() < input.counted_total() && input.read_next_line()) {
    }
  } else if (input.read_next_line()) {
    return piles_without_count(input);
  } else if (input.numbers.size() != input.counted_total()) {
    refuse(input.first.line, "input.one-line", input.numbers.size(), input.first.text,
           input.counted_total());
  }
  check_pile_lines(input);
  return input.divide(input.count());
}

}  // namespace cardgame::two_piles::parts
