#include "games/svg.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace cardgame {

void Svg::text(double x, double y, std::string_view classes, std::string_view words) {
  add(R"(<text x="{:.1f}" y="{:.1f}" dy=".35em" class="{}">{}</text>)", x, y, classes,
      text::as_markup(words));
}

std::string Svg::finish(double width, double height, std::string_view title,
                        std::string_view subtitle) const {
  const auto columns = [](auto words) { return static_cast<double>(text::display_width(words)); };
  width = std::max({width, 2 * margin + 11 * columns(title), 2 * margin + 7 * columns(subtitle)});
  Svg file;
  file.add(R"(<svg xmlns="http://www.w3.org/2000/svg" class="picture" role="img" )"
           R"(width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}">)",
           width, height);
  file.add("<title>{}</title>\n<style>\n{}</style>", text::as_markup(title),
           picture_file("picture.css"));
  file.add(R"(<rect class="paper" width="100%" height="100%"/>)");
  file.text(margin, 32, "start heading", title);
  file.text(margin, 58, "start soft", subtitle);
  return file.body_ + body_ + "</svg>\n";
}

}  // namespace cardgame
