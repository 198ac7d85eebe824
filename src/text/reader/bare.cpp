// Numbers with no brackets or names. Counts and line breaks tell what they mean.
#include <algorithm>
#include <utility>

#include "text/limits.hpp"
#include "text/reader/forms.hpp"

namespace cardgame::text {
namespace {

class BareReader {
 public:
  BareReader(Lexer& lexer, const Shape& shape, ReadMode mode)
      : lexer_(lexer), shape_(shape), mode_(mode), head_(1 + shape.numbers()) {}

  Draft read() {
    first_ = lexer_.peek();
    if (first_.is_number() && lexer_.peek(1).ends_line() && shape_.numbers() == 0) {
      check_count();
    }
    if (first_.is_number() && first_.value <= static_cast<std::int64_t>(max_cards)) {
      numbers_.values.reserve(counted_total());
    }
    read_line();
    return shape_.lists() == 1 ? read_deck() : read_piles();
  }

 private:
  [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(first_.value); }
  // How many numbers there are if the first is the count.
  [[nodiscard]] std::size_t counted_total() const { return head_ + shape_.lists() * count(); }

  void check_count() const {
    if (first_.value == 0 || first_.value > static_cast<std::int64_t>(max_cards)) {
      refuse(first_.line, "input.count-range", first_.text, max_cards);
    }
  }

  // Leaves the line break unread, so that a typist is not kept waiting.
  void read_line() {
    for (Token token = lexer_.take();; token = lexer_.take()) {
      numbers_.add(token);
      const std::size_t before = numbers_.size();
      lexer_.take_numbers(numbers_.values, false);
      if (numbers_.size() > head_ + shape_.lists() * max_cards) {
        refuse(token.line, "input.too-many", max_cards);
      }
      if (numbers_.size() > before) token.text = std::to_string(numbers_.values.back());
      if (lexer_.peek().is(",;")) skip_separator(token);
      if (lexer_.peek().ends_line()) return;
    }
  }

  void skip_separator(const Token& number) {
    const Token separator = lexer_.take();
    const Token& next = lexer_.peek();
    const bool joined = separator.is(",") && !separator.spaced && !next.spaced;
    if (!thousands_ && joined && next.is_number() && next.text.size() == 3 &&
        number.text.size() <= 3) {
      thousands_.emplace(next.line, error("input.thousands", number.text + "," + next.text));
    }
    if (!next.is(",;")) return;
    while (lexer_.peek().is(",;")) lexer_.take();
    if (!lexer_.peek().ends_line()) refuse_as_number(separator);
  }

  // Reads the next line that is not just empty cells. False at the end of the input.
  bool read_next_line() {
    for (lexer_.skip_newline(); lexer_.peek().is(",;"); lexer_.skip_newline()) {
      const Token separator = lexer_.peek();
      while (lexer_.peek().is(",;")) lexer_.take();
      if (!lexer_.peek().ends_line()) refuse_as_number(separator);
    }
    if (lexer_.peek().is_end()) return false;
    read_line();
    return true;
  }

  // Only empty cells may follow a whole input.
  void expect_end() {
    if (mode_ != ReadMode::whole) return;
    while (lexer_.peek().is_newline() || lexer_.peek().is(",;")) lexer_.take();
  }

  [[nodiscard]] InputError wrong_total() const {
    const std::size_t cards = numbers_.size() - std::min(head_, numbers_.size());
    return {numbers_.lines.back().line,
            error("input.card-total", cards, first_.text, counted_total() - head_)};
  }

  Draft read_piles() {
    const bool count_alone = numbers_.size() == 1;
    if (count_alone || mode_ == ReadMode::batch) {
      check_count();
      while (count_alone && numbers_.size() < counted_total() && read_next_line()) {
      }
    } else if (read_next_line()) {
      return piles_without_count();
    } else if (numbers_.size() != counted_total()) {
      refuse(first_.line, "input.one-line", numbers_.size(), first_.text, counted_total());
    }
    check_pile_lines();
    expect_end();
    return divide(count());
  }

  void check_pile_lines() const {
    const auto& lines = numbers_.lines;
    const std::size_t card_lines = lines.size() - 1;
    const auto starts_line = [&](std::size_t index) {
      return std::any_of(lines.begin(), lines.end(), [&](auto at) { return at.index == index; });
    };
    const bool parted = card_lines <= 1 || starts_line(1 + count());
    // In a batch, a lone number after a short pile is the next deal's count, not a wrapped card.
    const bool took_next_count = mode_ == ReadMode::batch && card_lines == shape_.lists() + 1 &&
                                 numbers_.count_on(card_lines) == 1 &&
                                 (numbers_.count_on(1) == count() || !parted);
    if (card_lines == shape_.lists() || took_next_count) {
      for (std::size_t pile = 0; pile < shape_.lists(); ++pile) {
        if (numbers_.count_on(pile + 1) == count()) continue;
        refuse(lines[pile + 1].line, "input.pile-length", shape_.fields[pile].name,
               numbers_.count_on(pile + 1), count());
      }
    }
    if (numbers_.size() != counted_total()) throw wrong_total();
    if (!parted) refuse(numbers_.line_of(count()), "input.no-break", count());
  }

  Draft piles_without_count() {
    if (thousands_) throw InputError(*thousands_);
    const std::size_t size = numbers_.count_on(0);
    if (numbers_.count_on(1) != size) {
      refuse(numbers_.lines[1].line, "input.uneven-lines", numbers_.count_on(1), size);
    }
    expect_end();
    return divide(size);
  }

  Draft read_deck() {
    if (mode_ == ReadMode::batch) check_count();
    std::optional<Token> after_counted_deal;
    do {
      if (numbers_.size() < counted_total()) continue;
      const bool complete = numbers_.size() == counted_total() && count() > 0;
      if (mode_ == ReadMode::batch) break;
      if (!complete || count() % shape_.size_step != 0) continue;
      // After the coins alone, the deck may well pass this point at the end of a line.
      if (mode_ == ReadMode::typed && numbers_.count_on(0) > 1) break;
      lexer_.skip_newline();
      if (!lexer_.peek().is_end()) after_counted_deal = lexer_.peek();
      if (after_counted_deal && !after_counted_deal->is_number()) refuse_as_extra(lexer_.peek());
    } while (read_next_line());

    const std::size_t total = numbers_.size();
    if (total == counted_total()) return divide(count());
    std::optional<InputError> if_counted = wrong_total();
    if (after_counted_deal) {
      if_counted.emplace(after_counted_deal->line,
                         error("input.after-deal", after_counted_deal->text));
    }
    const bool looks_counted = numbers_.count_on(0) == head_ || after_counted_deal;
    if (mode_ == ReadMode::batch || total % shape_.size_step != shape_.numbers()) {
      if (looks_counted || mode_ == ReadMode::batch || total % shape_.size_step == head_) {
        throw InputError(*if_counted);
      }
      refuse(numbers_.lines.back().line, "input.deck-total", total, shape_.size_step);
    }

    const std::size_t size = total - shape_.numbers();
    Draft draft = divide(size);
    if (looks_counted) draft.likelier_fault = if_counted;
    if (count() == size) draft.warning = error("input.coins-or-count", size);
    return draft;
  }

  // Cuts the fields off the end of the numbers, which leaves any count behind.
  Draft divide(std::size_t size) {
    Draft draft{std::vector<Numbers>(shape_.fields.size())};
    for (std::size_t field = shape_.fields.size(); field-- > 0;) {
      const std::size_t length = shape_.fields[field].is_list ? size : 1;
      draft.fields[field] = numbers_.split_off(numbers_.size() - length);
    }
    return draft;
  }

  Lexer& lexer_;
  const Shape& shape_;
  ReadMode mode_;
  std::size_t head_;  // the count and the single numbers
  Token first_;
  Numbers numbers_;
  std::optional<InputError> thousands_;  // the first 1,500 that could be one number
};

}  // namespace

Draft read_bare(Lexer& lexer, const Shape& shape, ReadMode mode) {
  return BareReader(lexer, shape, mode).read();
}

}  // namespace cardgame::text
