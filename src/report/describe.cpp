#include "report/describe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/coach.hpp"
#include "report/listings.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

// What can be said of an answer that is no whole number, as a message id.
const char* odd_answer(const Run& run, Style style, std::string_view printed) {
  const std::string& answer = run.answer;
  const bool is_decimal =
      text::contains(answer, ".") && answer.find_first_not_of("-.0123456789") == answer.npos;
  if (is_decimal) return "report.decimal";
  if (style == Style::program) return answer.empty() ? "report.no-output" : "report.not-a-number";
  if (answer.empty() || answer == "None" || answer == "undefined") {
    return text::trim(printed).ends_with(run.test.expected) ? "report.prints-answer"
                                                            : "report.returns-nothing";
  }
  return answer[0] == '"' || answer[0] == '\'' ? "report.returns-text" : "report.not-a-number";
}

class Description {
 public:
  Description(const Problem& problem, const Report& report, Translator say)
      : problem_(problem), report_(report), say_(say) {}

  std::vector<Section> sections() {
    add(opening(problem_.brief(), report_, say_));
    if (report_.exhibit && &report_.shown() == &report_) {
      add_case();
      add_prints();
    }
    reveal_ = reveal_of_line(report_);
    add_line();
    if (report_.mended) return with_mended_copy();
    reveal_ = Reveal::cause;
    add_mistakes();
    if (report_.counterexample() != nullptr) add_clues();
    reveal_ = Reveal::fix;
    add_fixes();
    if (report_.counterexample() != nullptr && !cause_.doubt)
      add_all(coach_.method(shown().test, cause_.table && cause_.table->is_forward, say_));
    return sections_;
  }

 private:
  [[nodiscard]] const Run& shown() const { return report_.exhibit->run; }

  // Nothing if the answer says nothing about the solution's idea.
  [[nodiscard]] std::optional<Message> miss() const {
    if (report_.exhibit->is_constant || cause_.is_outside_the_method()) return std::nullopt;
    return coach_.miss(shown());
  }

  void add(Section section) {
    section.reveal = reveal_;
    if (!section.paragraphs.empty() || !section.table.rows.empty() || !section.listing.empty() ||
        sections_.empty()) {
      sections_.push_back(std::move(section));
    }
  }

  void add_all(const std::vector<Section>& sections) {
    for (const Section& section : sections) add(section);
  }

  // The copy's verdict is no mark, so it does not stand as a title.
  std::vector<Section> with_mended_copy() {
    add_mistakes();
    add_fixes();
    const Report& copy = *report_.mended->report;
    Section outcome{say_("mend.title"), {outcome_of_mend(*report_.mended, say_)}};
    if (copy.cause.doubt) outcome.paragraphs.push_back(say_(*copy.cause.doubt));
    for (const Note& note : copy.cause.notes) {
      if (!copy.cause.doubt) outcome.paragraphs.push_back(say_(note.text));
    }
    add(outcome);
    const std::vector<Section> rest = describe(problem_, copy, say_);
    sections_.insert(sections_.end(), rest.begin() + 1, rest.end());
    return sections_;
  }

  void add_case() {
    const Run& run = shown();
    if (is_text_) {
      add_all(text_case_sections(problem_.brief().signature, run, result_.is_of_own_case, say_));
      return add({run.failure ? say_("report.your-code") : "", symptoms()});
    }
    Section section{.title = say_(result_.is_of_own_case ? "report.your-deal" : "report.deal"),
                    .paragraphs = {},
                    .topic = Topic::deal};
    if (run.test.is_too_large_to_read()) {
      section.paragraphs.push_back(say_("report.large-deal", run.test.size));
    } else {
      section.listing = result_.style == Style::program ? run.test.input
                                                        : "solution(" + run.test.arguments + ")\n";
    }
    add(section);

    Table answers{.alignment = "ll",
                  .rows = {{say_("report.expected"), run.test.expected}},
                  .has_header = false};
    if (!run.failure || !run.answer.empty()) {
      answers.rows.push_back({say_("report.actual"), run.answer.empty()
                                                         ? say_("report.nothing")
                                                         : text::printable(run.answer, 56)});
    }
    add({"", {}, answers});
    add({"", symptoms()});
  }

  [[nodiscard]] std::vector<std::string> symptoms() const {
    const Run& run = shown();
    std::vector<std::string> lines;
    if (run.failure) {
      lines.push_back(say_(run.failure->cause));
    } else if (report_.exhibit->is_constant) {
      lines.push_back(say_("report.constant", run.answer));
    } else if (const std::optional<Message> how = miss()) {
      lines.push_back(say_(*how));
    } else if (!run.number() && !is_text_) {
      lines.push_back(say_(odd_answer(run, result_.style, report_.exhibit->watched.output)));
    }
    if (!result_.repeats && cause_.mistakes.empty())
      lines.push_back(say_("report.does-not-repeat"));
    return lines;
  }

  // A program's answer is shown already, and so is the standard error of a crash.
  void add_prints() {
    const Outcome& run = report_.exhibit->watched;
    const bool only_answer =
        result_.style == Style::program && (run.number() || is_text_) && !run.failure;
    const std::size_t lines = result_.is_of_own_case ? SIZE_MAX / 4 : 18;
    const std::size_t columns = result_.is_of_own_case ? SIZE_MAX : 240;
    if (!only_answer)
      add({.title = say_("report.printed"),
           .paragraphs = {},
           .listing = excerpt(run.output, lines, columns)});
    if (!shown().failure || shown().verdict() == Verdict::TLE)
      add({.title = say_("report.printed-errors"),
           .paragraphs = {},
           .listing = excerpt(run.errors, lines, columns)});
  }

  void add_line() {
    const std::string& source = report_.origin.source;
    const auto is_at_line = [&](const Warning& warning) { return warning.line == cause_.line; };
    if (cause_.line && std::none_of(cause_.warnings.begin(), cause_.warnings.end(), is_at_line)) {
      add({.title = say_("report.line", *cause_.line),
           .paragraphs = {},
           .listing = lines_around(source, *cause_.line)});
    }
    add({.title = "",
         .paragraphs = {},
         .listing = excerpt(report_.origin.messages,
                            result_.is_of_own_case && report_.exhibit ? SIZE_MAX / 4 : 18)});
    for (const Warning& warning : cause_.warnings) {
      add({.title = say_("report.line", warning.line),
           .paragraphs = {say_(warning.text)},
           .listing = lines_around(source, warning.line)});
    }
  }

  void add_mistakes() {
    for (const std::string& id : cause_.mistakes) {
      add({.title = say_(result_.is_guess ? "report.mistake-if-legal" : "report.mistake",
                         mistake_text(id, "title", say_)),
           .paragraphs = {mistake_text(id, "idea", say_) + " " + mistake_text(id, "why", say_)},
           .topic = Topic::mistake});
    }
    for (const Message& fact : cause_.evidence) sections_.back().paragraphs.push_back(say_(fact));
  }

  void add_clues() {
    if (cause_.mistakes.empty() && cause_.warnings.empty() && cause_.other_problem.empty() &&
        !result_.is_of_own_case) {
      add_for_no_name();
    }
    if (cause_.table) add_all(review_sections(*cause_.table, say_));
    if (miss() && !shown().test.is_too_large_to_read())
      add_all(coach_.best_game(shown().test, say_));
    const auto& trace = report_.exhibit->trace;
    if (trace && !trace->is_cut && !cause_.table && cause_.rank > Rank::output)
      add_all(variable_sections(*trace, shown().failure.has_value(), say_));
  }

  void add_endless_loop() {
    Section section{"", {say_("report.loops")}};
    if (const auto& trace = report_.exhibit->trace; trace && trace->is_cut) {
      const std::span steps(trace->steps);
      std::set<std::size_t> lines;
      for (const trace::Step& step : steps.last((steps.size() + 1) / 2)) lines.insert(step.line);
      section.paragraphs.push_back(
          say_("report.last-lines", fmt::format("{}", fmt::join(lines, ", "))));
    }
    add(section);
  }

  void add_for_no_name() {
    const Case& test = shown().test;
    const bool is_pointed_at = cause_.table && (cause_.table->pointer || cause_.table->other_cards);
    if (miss() && !is_pointed_at)
      add({"", {say_(test.is_too_large_to_read() ? "report.no-name-large" : "report.no-name")}});
    if (!shown().has(Fault::time)) return;
    if (problem_.brief().is_tiny(test)) return add_endless_loop();
    if (problem_.brief().limits.marks_by_share) return add({"", {say_("report.too-slow")}});
    Table growth{"rr", {{say_("report.cards"), say_("report.seconds")}}};
    for (const auto& [size, seconds] : result_.growth)
      growth.rows.push_back({std::to_string(size), fmt::format("{:.2f}", seconds)});
    growth.rows.push_back({std::to_string(test.size), fmt::format("> {:.3g}", shown().seconds)});
    add({say_("report.growth"), {}, growth});
  }

  // Where one mistake calls for a new method, patching the old one for the other would mislead.
  void add_fixes() {
    std::vector<std::string> fixes;
    for (const std::string& id : cause_.mistakes) fixes.push_back(mistake_text(id, "fix", say_));
    if (cause_.fix == Fix::new_method) fixes = {say_("report.new-method")};
    // It is for the table as it is written, and a mistake's advice is for any shape of solution.
    if (cause_.table && cause_.table->pointer && cause_.table->pointer->advice) {
      if (cause_.fix != Fix::exact) fixes.clear();
      fixes.insert(fixes.begin(), say_(*cause_.table->pointer->advice));
    }
    add({.title = say_("report.fix"), .paragraphs = fixes, .topic = Topic::mistake});
  }

  const Problem& problem_;
  const Coach& coach_ = coach_of(problem_);
  const bool is_text_ = problem_.brief().answers_in_text;
  const Report& report_;
  const Result& result_ = report_.result();
  const Cause& cause_ = report_.cause;
  Translator say_;
  Reveal reveal_ = Reveal::deal;
  std::vector<Section> sections_;
};

}  // namespace

const char* message_id(Stage stage) {
  constexpr std::array ids{"stage.compiling", "stage.testing",    "stage.shrinking",
                           "stage.repeating", "stage.diagnosing", "stage.inspecting",
                           "stage.preparing"};
  return ids[static_cast<std::size_t>(stage)];
}

std::vector<Section> describe(const Problem& problem, const Report& report, Translator say) {
  return Description(problem, report, say).sections();
}

}  // namespace cardgame::check
