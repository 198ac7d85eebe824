// Writes a picture. Colours come from the classes in picture.css, which the page overrides.
#pragma once

#include <fmt/format.h>

#include <iterator>
#include <string>
#include <string_view>

#include "text/strings.hpp"

namespace cardgame {

// picture.css, joined with each game's own.
std::string_view picture_file(std::string_view name);

class Svg {
 public:
  static constexpr double margin = 24;
  static constexpr double top = 84;  // below the heading

  template <class... Values>
  void add(fmt::format_string<Values...> pattern, Values&&... values) {
    fmt::format_to(std::back_inserter(body_), pattern, std::forward<Values>(values)...);
    body_ += '\n';
  }

  // Centred on (x, y), unless the classes hold `start`.
  void text(double x, double y, std::string_view classes, std::string_view words);

  // The whole file. It grows wider than `width` if the heading needs that.
  [[nodiscard]] std::string finish(double width, double height, std::string_view title,
                                   std::string_view subtitle) const;

 private:
  std::string body_;
};

}  // namespace cardgame
