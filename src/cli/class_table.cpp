// A class as the terminal shows it: a row for each student, the totals and the tally.
#include <algorithm>

#include "classroom/names.hpp"
#include "classroom/summary.hpp"
#include "cli/check.hpp"
#include "cli/layout.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

constexpr std::size_t table_width = 100;

// A path keeps both ends, the student's folder and the file; a remark keeps its start.
Table fitted(Table table) {
  const std::vector<std::size_t> widths = column_widths(table);
  std::size_t room = table_width;
  for (std::size_t column = 1; column < widths.size(); ++column) {
    room -= 2 + (column + 1 < widths.size() ? widths[column] : 0);
  }
  const std::size_t for_name =
      std::min(widths.front(), std::max(room / 2, room - std::min(room, widths.back())));
  for (auto& row : table.rows) {
    row.front() = text::shortened_within(row.front(), for_name);
    row.back() = text::shortened(row.back(), room - for_name);
  }
  return table;
}

Table students_table(const classroom::Classroom& all, Reveal reveal, Translator say) {
  Table table{.alignment = "l", .rows = {{say("column.student")}}};
  for (const classroom::Column& column : classroom::columns_of(all.problem, say)) {
    table.alignment += column.side;
    table.rows[0].push_back(column.heading);
  }
  for (const classroom::Student& student : all.students) {
    auto& row = table.rows.emplace_back(cells_of(all.problem, student.counted(), reveal, say));
    row.insert(row.begin(), classroom::shown_name(student.counted().label));
    if (student.submissions.size() > 1) row.back().insert(0, one_of_several(student, say) + " ");
  }
  return table;
}

}  // namespace

std::string class_table(const classroom::Classroom& classroom, Reveal reveal, Translator say) {
  const std::vector<classroom::Standing> standings = standings_of(classroom);
  const std::string text = laid_out(fitted(students_table(classroom, reveal, say)), 0) + "\n" +
                           wrapped(totals(standings, say));
  // A row has room only for the start of one.
  Section doubts{say("class.doubts"), {}};
  std::vector<std::pair<std::string, std::string>> failures;
  for (const classroom::Student& student : classroom.students) {
    failures.emplace_back(student.name, failing_input_of(student, say));
    const std::string doubt = doubt_about(classroom.problem, student.counted(), say);
    if (!doubt.empty()) doubts.paragraphs.push_back(student.name + ": " + doubt);
  }
  Table mistakes{.alignment = "rl", .rows = {}, .has_header = false};
  for (const auto& mistake : tally(standings, say))
    mistakes.rows.push_back({std::to_string(mistake.students), mistake.title});
  std::vector<Section> sections;
  if (!doubts.paragraphs.empty()) sections.push_back(doubts);
  if (const Table inputs = classroom::tally_of_inputs(failures, say); !inputs.rows.empty())
    sections.push_back({say("class.inputs"), {}, inputs});
  if (!mistakes.rows.empty() && reveal != Reveal::deal)
    sections.push_back({say("report.tally"), {}, mistakes});
  return sections.empty() ? text : text + "\n" + laid_out(sections);
}

}  // namespace cardgame::cli
