#include "classroom/feedback.hpp"

#include "check/coach.hpp"
#include "classroom/names.hpp"
#include "classroom/summary.hpp"
#include "report/describe.hpp"
#include "text/decoder.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

class Page {
 public:
  Page(const Problem& problem, Reveal reveal, Translator say)
      : problem_(problem), reveal_(reveal), say_(say) {}

  [[nodiscard]] File of(const Student& student) const {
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
    return document(problem_, page_name(student.name), student.name, html + problem_html(), say_);
  }

 private:
  [[nodiscard]] std::string mark_html(const Submission& counted) const {
    if (!counted.report || !counted.report->result().score) return "";
    return tagged("p",
                  say_("feedback.mark", *counted.report->result().score,
                       *problem_.brief().limits.full_marks()),
                  "mark");
  }

  [[nodiscard]] std::string problem_html() const {
    std::string html = tagged("h2", say_("page.rules")) + tagged("p", say_(problem_.brief().rules));
    std::vector<std::string> steps;
    for (const auto& [size, points] : problem_.brief().limits.marks)
      steps.push_back(say_("feedback.step", size, points));
    if (!steps.empty()) html += tagged("p", say_("feedback.scale", text::joined(steps, ", ")));
    return wrap("footer", html);
  }

  [[nodiscard]] std::string report_html(const Submission& one) const {
    const auto& report = one.findings();
    std::string html = section_html(opening_of(one)) + (report ? findings_html(one) : "");
    const auto add_source = [&](std::string_view path, std::string_view text, std::size_t line) {
      html += wrap("h2", tagged("span", say_("feedback.source")) + " " +
                             tagged("small", shown_name(last_part(path)))) +
              source_html(text, line);
    };
    const bool may_mark = report && check::reveal_of_line(*report) <= reveal_;
    if (!one.source.empty())
      add_source(one.label, one.source, may_mark ? report->cause.line.value_or(0) : 0);
    for (const languages::Companion& part : one.companions.files)
      add_source(part.path, part.text, 0);
    return wrap("article", html);
  }

  // What kept a machine from checking the file is the teacher's to mend.
  [[nodiscard]] Section opening_of(const Submission& one) const {
    constexpr auto student = check::Reader::student;
    Section section = one.findings() ? check::opening(*one.findings(), say_, student)
                                     : Section{say_("page.unjudged"), {}};
    if (one.report) return section;
    if (!one.may_be_right())
      section.paragraphs.push_back(check::words_for(student, one.unchecked->reason, say_));
    section.paragraphs.push_back(
        say_(one.may_be_right() ? "feedback.no-mark-yet" : "feedback.hand-in"));
    return section;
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
    const auto& exhibit = one.findings()->shown().exhibit;
    std::string html;
    for (Section section : std::span(one.sections.at(say_.language)).subspan(1)) {
      if (section.reveal != level) continue;
      if (section.topic == Topic::notes)
        section = check::notes_section(*one.findings(), say_, check::Reader::student);
      // Where the teacher keeps the class is no part of a compiler's message.
      text::replace_all(section.listing, text::decode_path(one.path), readable(one.label));
      if (section.topic != Topic::deal || !exhibit) {
        html += section_html(section);
      } else if (exhibit->run.test
                     .is_too_large_to_read()) {  // the student has no saved file to open
        html += section_html(section) +
                fold(say_("feedback.whole-deal"), tagged("pre", exhibit->run.test.input), "long");
      } else {
        const auto picture = check::coach_of(problem_).picture(exhibit->run.test, say_);
        html += section_html(section, picture ? cards_html(*picture) : "");
      }
    }
    return html;
  }

  const Problem& problem_;
  Reveal reveal_;
  Translator say_;
};

}  // namespace

File page_for(const Problem& problem, const Student& student, Reveal reveal, Translator say) {
  return Page(problem, reveal, say).of(student);
}

}  // namespace cardgame::classroom
