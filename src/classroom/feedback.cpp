#include "classroom/feedback.hpp"

#include <fmt/format.h>

#include "check/describe.hpp"
#include "classroom/html.hpp"
#include "classroom/names.hpp"
#include "classroom/rows.hpp"
#include "classroom/seal.hpp"
#include "classroom/summary.hpp"
#include "games/svg.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

class Pages {
 public:
  explicit Pages(const Feedback& feedback)
      : classroom_(feedback.classroom), reveal_(feedback.reveal), say_(feedback.say) {}

  [[nodiscard]] File student_page(const Student& student) const {
    const Submission& counted = student.counted();
    std::string html = wrap("header", tagged("h1", student.name) + mark_html(counted));
    if (student.submissions.size() > 1) {
      html += tagged("p", say_(counted.report ? "feedback.best" : "feedback.undecided",
                               student.submissions.size(), shown_name(counted.label)));
    }
    html += report_html(counted);
    if (student.submissions.size() > 1) html += tagged("h2", say_("feedback.others"));
    for (const Submission& other : student.submissions) {
      if (&other != &counted) html += fold(headline(other, say_), report_html(other));
    }
    return document(page_name(student.name), student.name, html + problem_html());
  }

  [[nodiscard]] File index(std::string_view csv) const {
    std::string html = wrap("header", tagged("h1", say_("feedback.class"))) +
                       tagged("p", totals(classroom_, say_)) + roll_html();
    const auto mistakes = tally(classroom_, say_);
    if (!mistakes.empty() && reveal_ != Reveal::deal) {
      std::string bars;
      for (const CommonMistake& mistake : mistakes) {
        bars += tagged("span", mistake.title) +
                fmt::format("<b style=\"width:{}%\">{}</b>\n",
                            100 * mistake.students / mistakes[0].students, mistake.students);
      }
      html += wrap("section", tagged("h2", say_("report.tally")) + wrap("div", bars, "chart"));
    }
    html += wrap("footer", tagged("p", say_("feedback.for-teacher", marks_name)));
    return document(index_name, say_("feedback.class"), html + seal_of_marks(csv));
  }

 private:
  [[nodiscard]] std::string mark_html(const Submission& counted) const {
    if (!counted.report || !counted.report->score || counted.report->is_own_deal) return "";
    return tagged("p",
                  say_("feedback.mark", *counted.report->score, game_.limits.marks.back().points),
                  "mark");
  }

  [[nodiscard]] std::string problem_html() const {
    std::string html =
        tagged("h2", say_("page.rules")) + tagged("p", say_(game_.message_id("rules")));
    std::vector<std::string> steps;
    for (const auto& [size, points] : game_.limits.marks)
      steps.push_back(say_("feedback.step", size, points));
    if (!steps.empty()) html += tagged("p", say_("feedback.scale", text::joined(steps, ", ")));
    return wrap("footer", html);
  }

  [[nodiscard]] std::string report_html(const Submission& one) const {
    std::string html = one.report ? findings_html(one) : reason_html(one);
    if (!one.source.empty()) {
      const bool may_mark = one.report && check::reveal_of_line(*one.report) <= reveal_;
      html += wrap("h2", tagged("span", say_("feedback.source")) + " " +
                             tagged("small", shown_name(last_part(one.label)))) +
              source_html(one.source, may_mark ? one.report->line.value_or(0) : 0);
    }
    return wrap("article", html);
  }

  [[nodiscard]] std::string reason_html(const Submission& one) const {
    return section_html({say_("page.unjudged"),
                         {why_unchecked(one, say_),
                          say_(one.may_be_right() ? "feedback.no-mark-yet" : "feedback.hand-in")}});
  }

  [[nodiscard]] std::string findings_html(const Submission& one) const {
    std::string html = sections_html(one, Reveal::deal);
    for (const auto& [level, name] : {std::pair{Reveal::cause, "cause"}, {Reveal::fix, "fix"}}) {
      const std::string hint = level <= reveal_ ? sections_html(one, level) : "";
      if (!hint.empty()) html += fold(say_(std::string("page.show-") + name), hint, name);
    }
    return html;
  }

  [[nodiscard]] std::string sections_html(const Submission& one, Reveal level) const {
    const auto& run = one.report->counterexample ? one.report->counterexample : one.report->watched;
    std::string html;
    for (const Section& section : one.sections.at(say_.language)) {
      if (section.reveal != level) continue;
      if (section.topic != Topic::deal || !run) {
        html += section_html(section);
      } else if (check::is_too_large_to_read(run->deal)) {  // the student has no saved file to open
        html +=
            section_html(section) + fold(say_("feedback.whole-deal"),
                                         tagged("pre", plain_form(game_.shape, run->deal)), "long");
      } else {
        html += section_html(section, cards_html(game_.teacher.position(run->deal, {}, say_)));
      }
    }
    return html;
  }

  // On a phone a row becomes a card, in which each cell shows its heading.
  [[nodiscard]] std::string roll_html() const {
    const std::vector<Column> columns = columns_of(game_, say_);
    std::string headings = tagged("th", say_("column.student"));
    for (const Column& column : columns)
      headings += tagged("th", column.heading, {&column.side, 1});
    std::string rows;
    for (const Student& student : classroom_.students) {
      const Submission& counted = student.counted();
      const std::string several = one_of_several(student, say_);
      std::string row = wrap("td", link(page_name(student.name), student.name) +
                                       (several.empty() ? "" : " " + tagged("small", several)));
      const std::vector<std::string> cells = cells_of(game_, counted, reveal_, say_);
      for (std::size_t index = 0; index < cells.size(); ++index) {
        const Column& column = columns[index];
        row += fmt::format(R"(<td class="{} {}{}" data-heading="{}">{}</td>)", column.side,
                           column.id, cells[index] == "-" ? " none" : "", column.heading,
                           Svg::escape(cells[index]));
      }
      rows += wrap("tr", row, counted.passed() ? "good" : counted.report ? "bad" : "") + '\n';
    }
    return wrap("table", wrap("thead", wrap("tr", headings)) + wrap("tbody", rows), "roll");
  }

  [[nodiscard]] File document(const std::string& name, const std::string& title,
                              const std::string& html) const {
    const std::string problem = say_(game_.message_id("title"));
    return {name,
            sealed(name, fmt::format("{}{} · {}</title>\n<style>\n{}</style>\n{}\n{}\n</html>\n",
                                     page_start(say_.language), Svg::escape(title), problem,
                                     feedback_file("feedback.css"),
                                     tagged("p", problem + " · " + say_(game_.message_id("source")),
                                            "soft"),
                                     html))};
  }

  const Classroom& classroom_;
  const Game& game_ = classroom_.game;
  Reveal reveal_;
  Translator say_;
};

}  // namespace

File Feedback::page_for(const Student& student) const { return Pages(*this).student_page(student); }

std::vector<File> Feedback::for_the_teacher() const {
  const std::string csv = marks_csv(classroom, say);
  return {{marks_name, csv}, Pages(*this).index(csv)};
}

}  // namespace cardgame::classroom
