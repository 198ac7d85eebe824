#include "cli/checked.hpp"

#include "check/describe.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {

std::string shown_name(const std::string& path) { return text::printable(text::decode_path(path)); }

std::string file_name_for(const Checked& checked) {
  std::string name = text::decode_path(checked.label);
  for (char& byte : name) {
    if (text::contains(R"(/\:*?"<>|)", {&byte, 1}) || (byte & 0xE0) == 0)
      byte = '_';  // for Windows too
  }
  return text::shortened_within(name, 120);
}

std::string deal_cell(const Game& game, const Checked& checked) {
  const Deal& deal = checked.report->counterexample->deal;
  return check::is_too_large_to_read(deal) ? shown_name(checked.saved_as)
                                           : argument_form(game.shape, deal);
}

std::string first_error(const Checked& checked, Translator say) {
  if (!checked.report) return checked.error;
  if (checked.report->verdict != check::Verdict::CE) return "";
  for (std::string_view rest = checked.report->messages; !rest.empty();) {
    const std::string_view line = text::take_line(rest);
    for (const char* mark : {"error: ", "Error: ", "undefined reference"}) {
      if (!text::contains(line, mark)) continue;
      const std::size_t start = line.rfind(' ', line.find(mark)) + 1;
      const std::string error = text::printable(line.substr(start), 200);
      return checked.report->line ? say("input.at-line", *checked.report->line, error) : error;
    }
  }
  return checked.report->notes.empty() ? "" : checked.report->notes.back().message(say.language);
}

}  // namespace cardgame::cli
