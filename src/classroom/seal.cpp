#include "classroom/seal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "classroom/names.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::string_view seal_opener = "<!-- cardgame ";

std::string seal_of(std::string_view name, std::string_view bytes) {
  return fmt::format("{}{} -->\n", seal_opener, text::fingerprint(readable(name).append(bytes)));
}

}  // namespace

bool may_be_page(std::string_view path) { return path.ends_with(".html"); }

bool is_page(std::string_view text) {
  text.remove_prefix(std::min(text.rfind(seal_opener), text.size()));
  const std::string_view digits = text::between(text, seal_opener, " -->");
  return digits.size() == 16 && digits.find_first_not_of("0123456789abcdef") == digits.npos;
}

std::string sealed(std::string_view name, const std::string& page) {
  return page + seal_of(name, page);
}

std::string seal_of_marks(std::string_view csv) { return seal_of(marks_name, csv); }

bool is_as_written(std::string_view name, std::string_view bytes, std::string_view index) {
  if (name == marks_name) return text::contains(index, seal_of_marks(bytes));
  const std::size_t seal = bytes.rfind(seal_opener);
  return seal != bytes.npos && bytes.substr(seal) == seal_of(name, bytes.substr(0, seal));
}

}  // namespace cardgame::classroom
