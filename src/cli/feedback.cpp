#include "cli/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/describe.hpp"
#include "cli/class_summary.hpp"
#include "games/explanation.hpp"
#include "games/svg.hpp"
#include "os/files.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

std::string tagged(std::string_view tag, std::string_view text, std::string_view kind = "") {
  return fmt::format("<{0} class=\"{1}\">{2}</{0}>", tag, kind, Svg::escape(text));
}

std::string as_address(std::string_view name) {
  std::string address;
  for (const char byte : name) address += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return address;
}

// `links` has an address for the first cell of each row below the header.
std::string table_html(const Table& table, const std::vector<std::string>& links = {}) {
  std::string html = "<div class=\"scroll\"><table>\n";
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    html += "<tr>";
    for (std::size_t column = 0; column < table.rows[row].size(); ++column) {
      const std::string& cell = table.rows[row][column];
      const bool marked =
          std::count(table.marked.begin(), table.marked.end(), std::array{row, column}) > 0;
      const std::string kind = std::string(1, table.alignment[column]) + (marked ? " marked" : "");
      html += row > 0 && column == 0 && !links.empty()
                  ? fmt::format("<td><a href=\"{}\">{}</a></td>", as_address(links[row - 1]),
                                Svg::escape(cell))
                  : tagged(row == 0 && table.has_header ? "th" : "td", cell, kind);
    }
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

std::string section_html(const Section& section) {
  const bool warns = section.topic == Topic::failure || section.topic == Topic::mistake;
  std::string html = section.title.empty() ? ""
                                           : tagged("h2", section.title,
                                                    warns                          ? "bad"
                                                    : section.topic == Topic::pass ? "good"
                                                                                   : "");
  for (const std::string& paragraph : section.paragraphs) html += tagged("p", paragraph);
  if (!section.table.rows.empty()) html += table_html(section.table);
  if (!section.listing.empty()) html += tagged("pre", section.listing);
  return html + '\n';
}

std::string source_html(std::string_view source, std::optional<std::size_t> faulty) {
  std::string html = "<ol class=\"source\">";
  for (std::size_t number = 1; !source.empty(); ++number) {
    html += tagged("li", text::printable(text::take_line(source), std::string::npos, true),
                   number == faulty ? "faulty" : "");
  }
  return html + "</ol>\n";
}

}  // namespace

Feedback::Feedback(std::filesystem::path folder, const Game& game, Reveal reveal, Translator say)
    : folder_(std::move(folder)), game_(game), reveal_(reveal), say_(say) {
  os::require_new_or_empty(folder_);
  os::make_folder(folder_);
}

// No page names another student, or links to the index.
void Feedback::write_page(const Checked& checked) {
  std::string body = tagged("p", checked.reason);
  if (const auto& report = checked.report) {
    const auto& run = report->counterexample;
    for (const Section& section : describe(game_, *report, say_)) {
      if (section.reveal > reveal_) break;
      body += section_html(section);
      // The student has no saved file to open.
      if (section.topic == Topic::deal && run && check::is_too_large_to_read(run->deal)) {
        body += tagged("pre", plain_form(game_.shape, run->deal));
      }
    }
    const bool may_mark = reveal_ != Reveal::deal || !run;
    if (!report->source.empty()) {
      body += tagged("h2", say_("feedback.source")) +
              source_html(report->source, may_mark ? report->line : std::nullopt);
    }
  }
  pages_.push_back(fmt::format("{:03}-{}.html", pages_.size() + 1, file_name_for(checked)));
  os::write_file(folder_ / pages_.back(), document(shown_name(checked.label), body));
}

void Feedback::write_index(const std::vector<Checked>& all) const {
  std::string body =
      tagged("p", totals(all, say_)) + table_html(class_table(game_, all, reveal_, say_), pages_);
  const auto counts = tally(all);
  if (!counts.empty() && reveal_ != Reveal::deal) {
    body += tagged("h2", say_("report.tally")) + "<div class=\"chart\">\n";
    for (const auto& [id, count] : counts) {
      body += tagged("span", mistake_title(id, say_)) +
              fmt::format("<b style=\"width:{}%\">{}</b>\n", 100 * count / counts[0].second, count);
    }
    body += "</div>\n";
  }
  os::write_file(folder_ / "index.html", document(say_("feedback.class"), body));
}

std::string Feedback::document(const std::string& title, const std::string& body) const {
  return fmt::format(
      "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
      "'unsafe-inline'\">\n"
      "<title>{}</title>\n<style>\n{}</style>\n{}{}\n{}</html>\n",
      say_.language == Language::korean ? "ko" : "en", Svg::escape(title),
      feedback_file("feedback.css"),
      tagged("p", say_(game_.message_id("title")) + " · " + say_(game_.message_id("source")),
             "soft"),
      tagged("h1", title), body);
}

}  // namespace cardgame::cli
