#include "classroom/html.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "classroom/seal.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::classroom {
namespace {

constexpr std::size_t most_columns_at_full_size = 8;
constexpr std::size_t most_cards_at_full_size = 12;

std::string escaped(std::string_view text) {
  return text::as_markup(text::printable(text, std::string::npos, true));
}

// In a message, backticks mark code.
std::string with_code(std::string_view text) {
  std::string html;
  for (std::string_view code; !(code = text::between(text, "`", "`")).empty();) {
    const std::size_t start = text.find('`');
    html += escaped(text.substr(0, start)) + tagged("code", code);
    text.remove_prefix(start + code.size() + 2);
  }
  return html + escaped(text);
}

std::string table_html(const Table& table) {
  std::string rows;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    std::string cells;
    for (std::size_t column = 0; column < table.rows[row].size(); ++column) {
      const bool marked =
          std::count(table.marked.begin(), table.marked.end(), std::array{row, column}) > 0;
      cells += tagged(row == 0 && table.has_header ? "th" : "td", table.rows[row][column],
                      std::string(1, table.alignment[column]) + (marked ? " marked" : ""));
    }
    rows += wrap("tr", cells) + '\n';
  }
  const bool is_wide = table.alignment.size() > most_columns_at_full_size;
  return wrap("div",
              wrap("table", rows,
                   is_wide            ? "wide"
                   : table.has_header ? ""
                                      : "pairs"),
              "scroll");
}

constexpr std::string_view identity_opener = "<meta name=\"cardgame-problem\" content=\"";

// Empty for a game.
std::string identity_tag(const Problem& problem) {
  const auto traits = mapped(problem.brief().traits, text::fingerprint);
  return traits.empty() ? "" : fmt::format("{}{}\">\n", identity_opener, text::joined(traits, " "));
}

}  // namespace

std::string wrap(std::string_view tag, std::string_view html, std::string_view classes) {
  return classes.empty() ? fmt::format("<{0}>{1}</{0}>", tag, html)
                         : fmt::format("<{0} class=\"{1}\">{2}</{0}>", tag, classes, html);
}

std::string tagged(std::string_view tag, std::string_view text, std::string_view classes) {
  return wrap(tag, escaped(text), classes);
}

std::string link(std::string_view file_name, std::string_view text) {
  std::string address;
  for (const char byte : file_name)
    address += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return fmt::format("<a href=\"{}\">{}</a>", address, escaped(text));
}

std::string attribute(std::string_view name, std::string_view bytes) {
  std::string value = text::as_markup(bytes);
  text::replace_all(value, "\"", "&quot;");
  return fmt::format(" {}=\"{}\"", name, value);
}

std::string unescaped(std::string_view html) {
  std::string text(html);
  for (const auto& [entity, sign] :
       {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}})
    text::replace_all(text, entity, sign);
  return text;
}

std::string fold(std::string_view text, std::string_view html, std::string_view classes) {
  return wrap("details", tagged("summary", text) + wrap("div", html), classes) + '\n';
}

std::string section_html(const Section& section, std::string_view picture_html) {
  std::string html = section.title.empty() ? "" : wrap("h2", with_code(section.title));
  html += picture_html;
  for (const std::string& paragraph : section.paragraphs) html += wrap("p", with_code(paragraph));
  if (!section.table.rows.empty()) html += table_html(section.table);
  if (!section.listing.empty()) html += tagged("pre", section.listing);
  const bool warns = section.topic == Topic::failure || section.topic == Topic::mistake;
  return wrap("section", html, warns ? "bad" : section.topic == Topic::pass ? "good" : "") + '\n';
}

std::string cards_html(const Picture& picture) {
  std::string html = picture.caption.empty() ? "" : tagged("p", picture.caption);
  for (const Zone& zone : picture.zones) {
    std::string cards;
    for (const int card : zone.cards) cards += tagged("li", std::to_string(card), "card");
    if (zone.hidden > 0) cards += tagged("li", "…", "card gap");
    if (cards.empty()) cards = tagged("li", "–", "card gap");
    html += tagged("h3", zone.label) +
            wrap("ol", cards, zone.cards.size() > most_cards_at_full_size ? "cards many" : "cards");
  }
  return wrap("div", html, "felt");
}

std::string source_html(std::string_view source, std::size_t faulty_line) {
  std::string lines;
  for (std::size_t number = 1; !source.empty(); ++number)
    lines += tagged("li", text::take_line(source), number == faulty_line ? "faulty" : "");
  return wrap("ol", lines, "source") + '\n';
}

File document(const Problem& problem, const std::string& name, const std::string& title,
              std::string_view html, Translator say) {
  constexpr const char* page = R"(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{}<title>{} · {}</title>
<style>
{}</style>
{}
{}
</html>
)";
  const std::string heading = say(problem.brief().title);
  const std::string judges = tagged("p", heading + " · " + say(problem.brief().source), "soft");
  return {name, sealed(name, fmt::format(page, say.language == Language::korean ? "ko" : "en",
                                         identity_tag(problem), text::as_markup(title),
                                         text::as_markup(heading), feedback_file("feedback.css"),
                                         judges, html))};
}

// A judge's number is the same in both languages.
bool is_about(const Problem& problem, std::string_view page) {
  if (const auto& traits = problem.brief().traits; !traits.empty()) {
    const auto kept = text::split(text::between(page, identity_opener, "\""), " ");
    std::size_t same = 0;
    for (std::size_t at = 0; at < std::min(traits.size(), kept.size()); ++at)
      same += kept[at] == text::fingerprint(traits[at]) ? 1 : 0;
    return same + 1 >= traits.size();
  }
  return !text::contains(page, identity_opener) &&
         text::contains(text::between(page, "<p class=\"soft\">", "</p>"),
                        problem.brief().names.back().word);
}

}  // namespace cardgame::classroom
