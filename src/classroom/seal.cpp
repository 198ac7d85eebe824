#include "classroom/seal.hpp"

#include <fmt/format.h>

#include "classroom/names.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::string_view seal_opener = "<!-- cardgame ";

std::string seal_of(std::string_view name, std::string_view bytes) {
  return fmt::format("{}{} -->\n", seal_opener, fingerprint(readable(name).append(bytes)));
}

}  // namespace

std::string page_start(Language language) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
      "'unsafe-inline'\">\n<title>",
      language == Language::korean ? "ko" : "en");
}

bool may_be_page(std::string_view path) { return path.ends_with(".html"); }

bool starts_as_page(std::string_view start) {
  return !start.empty() && (start.starts_with(page_start(Language::english)) ||
                            start.starts_with(page_start(Language::korean)));
}

std::string sealed(std::string_view name, const std::string& page) {
  return page + seal_of(name, page);
}

std::string seal_of_marks(std::string_view csv) { return seal_of(marks_name, csv); }

bool is_as_written(std::string_view name, std::string_view bytes, std::string_view index) {
  if (name == marks_name) return text::contains(index, seal_of_marks(bytes));
  if (!starts_as_page(bytes)) return false;
  const std::size_t seal = bytes.rfind(seal_opener);
  return seal != bytes.npos && bytes.substr(seal) == seal_of(name, bytes.substr(0, seal));
}

}  // namespace cardgame::classroom
