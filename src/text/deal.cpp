#include "text/deal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace cardgame {
namespace {

std::int64_t sum(const Deal& deal) {
  std::int64_t total = 0;
  for (const auto& field : deal.fields) total = std::accumulate(field.begin(), field.end(), total);
  return total;
}

}  // namespace

std::size_t Shape::numbers() const {
  return std::count_if(fields.begin(), fields.end(), [](const Field& one) { return !one.is_list; });
}

bool is_smaller(const Deal& first, const Deal& second) {
  if (first.size() != second.size()) return first.size() < second.size();
  if (sum(first) != sum(second)) return sum(first) < sum(second);
  return first.fields < second.fields;
}

std::string join(std::span<const int> numbers, std::string_view separator) {
  return fmt::format("{}", fmt::join(numbers, separator));
}

std::string first_few(std::span<const int> numbers) {
  constexpr std::size_t few = 12;
  return numbers.size() <= few ? join(numbers, " ") : join(numbers.first(few), " ") + " ...";
}

std::string plain_form(const Shape& shape, const Deal& deal) {
  std::string text = std::to_string(deal.size());
  for (std::size_t field = 0; field < shape.fields.size(); ++field)
    text += (shape.fields[field].is_list ? '\n' : ' ') + join(deal.fields[field], " ");
  return text + '\n';
}

std::string argument_form(const Shape& shape, const Deal& deal) {
  std::string text;
  for (std::size_t field = 0; field < shape.fields.size(); ++field) {
    const std::string values = join(deal.fields[field], ", ");
    text += (field == 0 ? "" : ", ") + (shape.fields[field].is_list ? "[" + values + "]" : values);
  }
  return text;
}

}  // namespace cardgame
