#include "folder/bounds.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace cardgame::folder {
namespace {

constexpr std::int64_t largest_round = 1'000'000'000'000'000'000;

// testlib writes 200000 as 2*10^5.
std::optional<std::int64_t> bound_in(std::string_view written) {
  const std::size_t power = written.find("10^");
  if (power == written.npos) return integer_in(written);
  std::string digits(written.substr(0, power));
  digits = digits.ends_with('*') ? digits.substr(0, digits.size() - 1) : digits + "1";
  const std::int64_t zeros = integer_in(written.substr(power + 3)).value_or(-1);
  if (zeros < 0 || zeros > 18) return std::nullopt;
  return integer_in(digits.append(static_cast<std::size_t>(zeros), '0'));
}

// Most bounds are one of these.
std::vector<std::int64_t> round_numbers(std::int64_t above, std::int64_t up_to) {
  std::vector<std::int64_t> numbers{INT32_MAX, largest_round, up_to};
  for (std::int64_t unit = 1; unit < largest_round; unit *= 10) {
    for (const int digit : {1, 2, 3, 5}) numbers.push_back(digit * unit);
  }
  std::erase_if(numbers, [&](std::int64_t one) { return one <= above || one > up_to; });
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

}  // namespace

std::optional<std::string> Bounds::complaint_about(const Rows& rows) {
  const std::string text = text_of(rows);
  budget_.pay_for(text);
  return validate_(text);
}

std::optional<Range> Bounds::stated_range(const Rows& rows, Place place) {
  Rows start(rows.data(), rows.data() + place.row);
  start.emplace_back(rows[place.row].data(), rows[place.row].data() + place.column + 1);
  for (const std::int64_t huge : {std::int64_t{INT32_MAX}, INT64_MAX - 1}) {
    const std::string word = std::to_string(huge);
    const std::string complaint = complaint_about(with_word(start, place, word)).value_or("");
    const auto ends = text::split(text::between(complaint, "violates the range [", "]"), ", ");
    if (ends.size() != 2) continue;
    if (const auto low = bound_in(ends[0]), high = bound_in(ends[1]); low && high && *low <= *high)
      return Range{*low, *high};
  }
  return std::nullopt;
}

std::optional<Range> Bounds::range(const Rows& rows, Place place) {
  if (const auto stated = stated_range(rows, place)) return stated;
  const std::int64_t now = *integer_in(rows[place.row][place.column]);
  const auto reach = [&](std::int64_t sign) -> std::optional<std::int64_t> {
    const Make make = [&](std::int64_t value) {
      return with_word(rows, place, std::to_string(sign * value));
    };
    const std::int64_t start = std::max<std::int64_t>(sign * now, 0);
    if (!allows(make(start + 1))) return now;
    const std::int64_t found = largest(make, start + 1, largest_round + 1);
    const bool is_end_of_int = found == INT32_MAX || found == INT32_MAX + 1LL;
    const bool is_unbounded = found > largest_round || (reads_into_ints_ && is_end_of_int);
    return is_unbounded ? std::nullopt : std::optional(sign * found);
  };
  if (now <= -largest_round || now >= largest_round) return std::nullopt;
  const std::optional<std::int64_t> high = reach(1);
  if (!high || *high == now) return std::nullopt;
  return Range{std::min(now, reach(-1).value_or(now)), *high};
}

std::int64_t Bounds::roughly_largest(const Make& make, std::int64_t low, std::int64_t high) {
  const std::vector<std::int64_t> numbers = round_numbers(low, high);
  const auto refused = std::partition_point(numbers.begin(), numbers.end(),
                                            [&](std::int64_t one) { return allows(make(one)); });
  return refused == numbers.begin() ? low : refused[-1];
}

std::int64_t Bounds::largest(const Make& make, std::int64_t low, std::int64_t high) {
  constexpr int most_steps = 12;
  low = roughly_largest(make, low, high);
  if (low == high || !allows(make(low + 1))) return low;
  high = std::min(high, 2 * ++low);
  for (int steps = 0; steps < most_steps && high - low > 1; ++steps) {
    const std::int64_t middle = low + (high - low) / 2;
    (allows(make(middle)) ? low : high) = middle;
  }
  return low;
}

}  // namespace cardgame::folder
