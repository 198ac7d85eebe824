// n, the coins and the deck; or the coins and the deck. The count of numbers tells which.
#include "games/n_plus_one/parts.hpp"
#include "text/reader/number_lines.hpp"

namespace cardgame::n_plus_one::parts {

text::Draft read_plain(text::NumberLines& input) {
  using text::ReadMode;
  const text::Numbers& numbers = input.numbers;
  const bool batch = input.mode == ReadMode::batch;
  if (batch) input.check_count();
  const bool may_be_count = batch || (input.count() > 0 && input.count() % size_step == 0);
  const auto is_counted = [&] { return may_be_count && numbers.size() == input.counted_total(); };

  std::optional<text::InputError> if_counted;
  do {
    if (batch && numbers.size() >= input.counted_total()) break;
    if (!is_counted()) continue;
    // After the coins alone, the deck may well pass this point at the end of a line.
    if (numbers.count_on(0) == 2 || (input.mode == ReadMode::typed && numbers.count_on(0) > 1))
      break;
    const text::Token& next = input.upcoming();
    if (!next.is_number()) break;
    if_counted.emplace(next.line, text::error("input.after-deal", next.text));
  } while (input.read_next_line());
  if (is_counted()) return input.divide(input.count());

  const bool looks_counted = numbers.count_on(0) == 2 || if_counted;
  if (!if_counted) if_counted = input.wrong_total();
  if (batch || numbers.size() % size_step != 1) {
    if (looks_counted || batch || numbers.size() % size_step == 2) {
      throw text::InputError(*if_counted);
    }
    text::refuse(numbers.lines.back().line, "input.deck-total", numbers.size(), size_step);
  }

  const std::size_t size = numbers.size() - 1;
  text::Draft draft = input.divide(size);
  draft.fits_batch = false;
  if (looks_counted) draft.likelier_fault = if_counted;
  if (input.count() == size) draft.warning = Message("input.coins-or-count", size);
  return draft;
}

}  // namespace cardgame::n_plus_one::parts
