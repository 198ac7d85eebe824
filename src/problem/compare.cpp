#include "problem/compare.hpp"

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame {
namespace {

class Words {
 public:
  explicit Words(std::string_view text) : text_(text) {}

  // Both parts are empty at the end.
  void advance() {
    const std::size_t start = skip(end_, true);
    blanks = text_.substr(end_, start - end_);
    end_ = skip(start, false);
    word = text_.substr(start, end_ - start);
  }

  // Both count from 1.
  [[nodiscard]] std::size_t line() const { return 1 + std::count(text_.data(), word.data(), '\n'); }
  [[nodiscard]] std::size_t place_in_line() const {
    const std::string_view before(text_.data(), word.data() - text_.data());
    return 1 + text::split(before.substr(before.rfind('\n') + 1), " \t\r\v\f").size();
  }

  std::string_view blanks;
  std::string_view word;

 private:
  [[nodiscard]] std::size_t skip(std::size_t at, bool blank) const {
    while (at < text_.size() &&
           (text_[at] == ' ' || (text_[at] >= '\t' && text_[at] <= '\r')) == blank)
      ++at;
    return at;
  }

  std::string_view text_;
  std::size_t end_ = 0;
};

std::optional<double> decimal_in(std::string_view word) {
  if (word.empty() || word.find_first_not_of("0123456789+-.eE") != word.npos) return std::nullopt;
  const std::string text(word);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool are_alike(std::string_view expected, std::string_view actual, const Comparison& how) {
  if (expected == actual) return true;
  if (how.absolute_tolerance || how.relative_tolerance) {
    if (const auto wanted = decimal_in(expected), given = decimal_in(actual); wanted && given) {
      return std::abs(*wanted - *given) <=
             std::max(how.absolute_tolerance.value_or(0),
                      how.relative_tolerance.value_or(0) * std::abs(*wanted));
    }
  }
  return how.ignores_case && text::lowercase(expected) == text::lowercase(actual);
}

Message difference(const Words& expected, const Words& actual, const Comparison& how) {
  constexpr std::size_t most_shown = 40;
  // Of two long words, the part where they differ is shown.
  const std::size_t same = std::mismatch(expected.word.begin(), expected.word.end(),
                                         actual.word.begin(), actual.word.end())
                               .first -
                           expected.word.begin();
  std::size_t from = same < most_shown ? 0 : same - most_shown / 4;
  while (from > 0 && (expected.word[from] & 0xC0) == 0x80) --from;
  const auto shown = [&](std::string_view word) {
    return (from > 0 ? "..." : "") + text::printable(word.substr(from), most_shown);
  };
  if (actual.word.empty()) {
    return Message("differs.ends", expected.line(), expected.place_in_line(), shown(expected.word));
  }
  if (expected.word.empty())
    return Message("differs.goes-on", actual.line(), actual.place_in_line(), shown(actual.word));
  const auto decimals = [](std::string_view word) {
    return word.size() - std::min(word.find('.'), word.size());
  };
  const bool is_near = decimals(expected.word) != decimals(actual.word) &&
                       are_alike(expected.word, actual.word, {false, false, 1e-6, 1e-6}) &&
                       !how.absolute_tolerance && !how.relative_tolerance;
  const bool is_of_case = are_alike(expected.word, actual.word, {.ignores_case = true});
  return Message(is_near      ? "differs.decimal"
                 : is_of_case ? "differs.case"
                              : "differs.word",
                 actual.line(), actual.place_in_line(), shown(expected.word), shown(actual.word));
}

}  // namespace

Ruling compare(std::string_view expected, std::string_view actual, const Comparison& how) {
  Words wanted(expected);
  Words given(actual);
  do {
    wanted.advance();
    given.advance();
    if (!are_alike(wanted.word, given.word, how)) return {false, difference(wanted, given, how)};
    if (how.heeds_blanks && wanted.blanks != given.blanks)
      return {false, Message("differs.blanks", given.line(), given.place_in_line())};
  } while (!wanted.word.empty());
  return {true};
}

// Such judges forgive blanks at the end of a line, and of the output.
bool differ_in_spacing(std::string_view expected, std::string_view actual) {
  const auto shape = [](std::string_view blanks) {
    return std::pair(std::count(blanks.begin(), blanks.end(), '\n'),
                     blanks.substr(blanks.rfind('\n') + 1));
  };
  Words wanted(expected);
  Words given(actual);
  while (true) {
    wanted.advance();
    given.advance();
    if (wanted.word.empty() || given.word.empty()) return false;
    if (shape(wanted.blanks) != shape(given.blanks)) return true;
  }
}

}  // namespace cardgame
