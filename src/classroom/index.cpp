// The teacher's two files.
#include <fmt/format.h>

#include <algorithm>

#include "classroom/feedback.hpp"
#include "classroom/names.hpp"
#include "classroom/rows.hpp"
#include "classroom/seal.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

// On a phone a row becomes a card, in which each cell shows its heading.
std::string row_html(const Entry& entry, const std::vector<Column>& columns) {
  std::string cells = wrap(
      "td",
      (entry.has_page ? link(page_name(entry.name()), entry.name()) : tagged("a", entry.name())) +
          (entry.several.empty() ? "" : " " + tagged("small", entry.several)));
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Column& column = columns[index];
    const std::string& cell = entry.cells.at(index);
    cells += fmt::format(R"(<td class="{} {}{}" data-heading="{}">{}</td>)", column.side, column.id,
                         cell == "-" ? " none" : "", column.heading, text::as_markup(cell));
  }
  const Standing& standing = entry.standing;
  return fmt::format(
      "<tr{}{}{}{}{}{}{}>{}</tr>\n",
      standing.is_judged ? attribute("class", standing.passed         ? "good"
                                              : standing.only_differs ? "unsure"
                                                                      : "bad")
                         : "",
      attribute("data-class", entry.class_id), attribute("data-place", entry.place),
      attribute("data-work", entry.work), attribute("data-outdated", entry.outdated_work),
      entry.problem_version.empty() ? ""
                                    : attribute("data-input", entry.failing_input) +
                                          attribute("data-version", entry.problem_version),
      attribute("data-rows", entry.rows), cells);
}

std::string roll_html(const Problem& problem, const MarkBook& book, Translator say) {
  const std::vector<Column> columns = columns_of(problem, say);
  std::string headings = tagged("th", say("column.student"));
  for (const Column& column : columns) headings += tagged("th", column.heading, {&column.side, 1});
  std::string rows;
  for (const Entry& entry : book) rows += row_html(entry, columns);
  return wrap("table", wrap("thead", wrap("tr", headings)) + wrap("tbody", rows), "roll");
}

std::string tally_html(const std::vector<CommonMistake>& mistakes, Translator say) {
  std::string bars;
  for (const CommonMistake& mistake : mistakes) {
    bars += tagged("span", mistake.title) +
            fmt::format("<b style=\"width:{}%\">{}</b>\n",
                        100 * mistake.students / mistakes[0].students, mistake.students);
  }
  return bars.empty()
             ? ""
             : wrap("section", tagged("h2", say("report.tally")) + wrap("div", bars, "chart"));
}

// Takes the next such element off `html`, and gives it without its closing tag. Empty at the end.
std::string_view take_element(std::string_view& html, const std::string& tag) {
  const std::size_t start = std::min(html.find("<" + tag), html.size());
  const std::size_t end = std::min(html.find("</" + tag + ">", start), html.size());
  const std::string_view element = html.substr(start, end - start);
  html.remove_prefix(end);
  return element;
}

std::string text_in(std::string_view element) {
  return unescaped(element.substr(element.find('>') + 1));
}

Entry entry_in(std::string_view row, std::string_view csv) {
  const std::string_view tag = row.substr(0, row.find('>'));
  const auto value_of = [&](const std::string& name) {
    return unescaped(text::between(tag, " " + name + "=\"", "\""));
  };
  std::string_view first = take_element(row, "td");
  Entry entry{.standing = {text_in(take_element(first, "a"))},
              .several = text_in(take_element(first, "small")),
              .cells = {},
              .rows = value_of("data-rows"),
              .class_id = value_of("data-class"),
              .place = value_of("data-place"),
              .work = value_of("data-work"),
              .outdated_work = value_of("data-outdated"),
              .failing_input = value_of("data-input"),
              .problem_version = value_of("data-version")};
  for (std::string_view cell; !(cell = take_element(row, "td")).empty();)
    entry.cells.push_back(text_in(cell));
  if (entry.rows.empty()) entry.rows = csv_rows_in(csv, entry.name());

  Standing& standing = entry.standing;
  standing.files = std::count(entry.rows.begin(), entry.rows.end(), '\n');
  standing.is_judged = !value_of("class").empty();
  standing.passed = value_of("class") == "good";
  standing.only_differs = value_of("class") == "unsure";
  const std::string mistakes = entry.cell("mistakes");
  for (const std::string_view id : text::split(mistakes, " ")) standing.mistakes.emplace_back(id);
  return entry;
}

}  // namespace

std::vector<File> for_the_teacher(const Problem& problem, const MarkBook& book, Reveal reveal,
                                  Translator say) {
  std::string csv = csv_header();
  const std::vector<Standing> standings = mapped(book, &Entry::standing);
  std::vector<std::pair<std::string, std::string>> failures;
  for (const Entry& entry : book) {
    failures.emplace_back(entry.name(), entry.failing_input);
    csv += entry.rows;
  }
  const std::string stale = text::joined(marked_before(book, problem), ", ");
  const Section inputs{say("class.inputs"), {}, tally_of_inputs(failures, say)};
  const std::string html =
      wrap("header", tagged("h1", say("feedback.class"))) + tagged("p", totals(standings, say)) +
      (stale.empty() ? "" : tagged("p", say("feedback.stale", stale))) +
      roll_html(problem, book, say) + (inputs.table.rows.empty() ? "" : section_html(inputs)) +
      (reveal == Reveal::deal ? "" : tally_html(tally(standings, say), say)) +
      wrap("footer", tagged("p", say("feedback.for-teacher", marks_name)));
  return {{marks_name, csv},
          document(problem, index_name, say("feedback.class"), html + seal_of_marks(csv), say)};
}

MarkBook read_index(std::string_view index, std::string_view csv) {
  MarkBook book;
  std::string_view body = text::between(index, "<tbody>", "</tbody>");
  for (std::string_view row; !(row = take_element(body, "tr")).empty();)
    book.push_back(entry_in(row, csv));
  return book;
}

}  // namespace cardgame::classroom
