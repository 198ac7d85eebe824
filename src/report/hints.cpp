// A cause is told by its surest part. What is less sure stands in for that, or waits with the fix.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/coach.hpp"
#include "report/describe.hpp"
#include "report/ending.hpp"
#include "report/listings.hpp"
#include "report/parts.hpp"
#include "text/strings.hpp"

namespace cardgame::check {
namespace {

class Hints {
 public:
  Hints(const Problem& problem, const Report& report, const Wording& say)
      : problem_(problem), report_(report), say_(say) {}

  Sections sections() && {
    add(mistake_sections(report_, say_));
    if (failure_ != nullptr) add_miss();
    add_second_fault();
    reveal_ = reveal_of_line(report_);
    add(line_sections(report_, say_));
    reveal_ = Reveal::cause;
    if (failure_ != nullptr) add_clues();
    reveal_ = Reveal::fix;
    add({with_line_first(fix_section(report_, say_))});
    if (is_pointed_at()) add(table_sections(*cause_.table, say_.plain));
    // With no verdict, even right answers may be too slow or too large for a judge.
    if (failure_ != nullptr || (cause_.doubt && result_.cases > 0 && cause_.rank != Rank::memory))
      add_method();
    return std::move(sections_);
  }

 private:
  void add(const Sections& more) {
    for (const Section& section : more) sections_.emplace_back(section).reveal = reveal_;
  }

  [[nodiscard]] bool is_pointed_at() const {
    return cause_.table && (cause_.table->pointer || cause_.table->other_cards);
  }
  [[nodiscard]] bool is_explained() const {
    return !cause_.mistakes.empty() || is_pointed_at() || !cause_.other_problem.empty();
  }

  // Alone, the method would send its reader to rework what may be right.
  [[nodiscard]] Section with_line_first(Section fix) const {
    const Warning* blamed = find_by(cause_.warnings, &Warning::line, cause_.line);
    if (fix.is_empty() && failure_ != nullptr && blamed != nullptr)
      fix.paragraphs = {say_("report.line-first", blamed->line, say_(blamed->text))};
    return fix;
  }

  // Nothing if the answer says nothing about the solution's idea.
  [[nodiscard]] std::optional<Miss> find_miss() const {
    if (failure_ == nullptr || report_.exhibit->is_constant || cause_.is_outside_the_method())
      return std::nullopt;
    return coach_.miss(*failure_, say_.plain);
  }

  void add_miss() {
    if (is_pointed_at()) add({pointer_section(*cause_.table, say_.plain)});
    if (miss_ && (miss_->tells_where || !is_explained())) add({{"", {miss_->words}}});
  }

  void add_second_fault() {
    if (!cause_.slowness) return;
    add({{.title = say_("report.slow-title"),
          .paragraphs = {say_(cause_.slowness->words())},
          .topic = Topic::mistake}});
  }

  void add_clues() {
    const Case& test = failure_->test;
    if (!is_explained() && cause_.warnings.empty()) {
      if (miss_ && test.is_too_large_to_read() && !result_.is_of_own_case)
        add({{"", {say_("report.no-name-large")}}});
      add_slowness();
    }
    // What it printed is all there is to see.
    if (!problem_.brief().answers_in_text && result_.style == Style::program &&
        !failure_->failure && !failure_->has_no_answer() && !failure_->number()) {
      return;
    }
    const trace::Trace* trace = report_.exhibit->trace.get();
    const bool has_steps = trace != nullptr && !trace->is_cut && cause_.rank > Rank::output;
    if (is_pointed_at()) return;
    if (cause_.table) add(table_sections(*cause_.table, say_.plain));
    if (has_steps && !cause_.line && !cause_.is_outside_the_method())
      add({ending_section(*trace, report_.origin.source, say_.plain)});
    if (!cause_.table && !is_explained()) add_best_game();
    if (has_steps && !cause_.table && (!is_explained() || failure_->failure))
      add(variable_sections(*trace, failure_->failure.has_value(), say_.plain));
  }

  void add_slowness() {
    const Case& test = failure_->test;
    const Brief& brief = problem_.brief();
    if (failure_->has(Fault::output) && !test.is_too_large_to_trace())
      return add_endless_loop("report.loops-printing");
    if (!failure_->has(Fault::time)) return;
    if (brief.is_tiny(test)) return add_endless_loop("report.loops");
    if (result_.is_of_own_case) return;
    if (brief.limits.marks_by_share) return add({{"", {say_("report.too-slow")}}});
    Table growth{"rr", {{say_("report.cards"), say_("report.seconds")}}};
    for (const auto& [size, seconds] : result_.growth)
      growth.rows.push_back({std::to_string(size), fmt::format("{:.2f}", seconds)});
    growth.rows.push_back({std::to_string(test.size), fmt::format("> {:.3g}", failure_->seconds)});
    add({{say_("report.growth"), {}, growth}});
  }

  void add_endless_loop(const char* id) {
    Section section{"", {say_(id)}};
    if (const auto& trace = report_.exhibit->trace; trace && trace->is_cut) {
      const std::span steps(trace->steps);
      std::set<std::size_t> lines;
      for (const trace::Step& step : steps.last((steps.size() + 1) / 2)) lines.insert(step.line);
      section.paragraphs.push_back(
          say_("report.last-lines", fmt::format("{}", fmt::join(lines, ", "))));
    }
    add({section});
  }

  void add_best_game() {
    if (!miss_ || failure_->test.is_too_large_to_read()) return;
    add({coach_.best_game(failure_->test, say_.plain)});
    has_best_game_ = !sections_.back().is_empty();
  }

  // Its working holds the best game and the right table, and a report has each of those once.
  void add_method() {
    if (problem_.coach() == nullptr) return;
    const Case& test = report_.exhibit ? report_.exhibit->run.test : problem_.examples()[0];
    const auto [steps, working] =
        coach_.method(test, cause_.table && cause_.table->is_forward, say_.plain);
    if (cause_.table) add_best_game();
    add({steps});
    if (report_.exhibit && !cause_.table && !has_best_game_) add({working});
  }

  const Problem& problem_;
  const Coach& coach_ = coach_of(problem_);
  const Report& report_;
  const Result& result_ = report_.result();
  const Cause& cause_ = report_.cause;
  // Past the judges' limits, a failure says nothing of the solution.
  const Run* failure_ = result_.broken_limit ? nullptr : report_.counterexample();
  const Wording& say_;
  const std::optional<Miss> miss_ = find_miss();
  Reveal reveal_ = Reveal::cause;
  bool has_best_game_ = false;
  Sections sections_;
};

}  // namespace

Sections mistake_sections(const Report& report, const Wording& say) {
  Sections sections;
  for (const std::string& id : report.cause.mistakes) {
    const auto part = [&](const char* name) { return say("mistake." + id + "." + name); };
    sections.push_back(
        {.title = say(report.result().is_guess ? "report.mistake-if-legal" : "report.mistake",
                      part("title")),
         .paragraphs = {part("idea") + " " + part("why")},
         .topic = Topic::mistake});
  }
  for (const Message& fact : report.cause.evidence) sections.back().paragraphs.push_back(say(fact));
  return sections;
}

Sections line_sections(const Report& report, const Wording& say) {
  const Cause& cause = report.cause;
  const auto quoted = [&](std::size_t line, std::vector<std::string> words) {
    return Section{
        say("report.line", line), std::move(words), {}, lines_around(report.origin.source, line)};
  };
  const bool shows_all = report.result().is_of_own_case && report.exhibit;
  Sections sections;
  if (cause.line && find_by(cause.warnings, &Warning::line, *cause.line) == nullptr)
    sections.push_back(quoted(*cause.line, {}));
  sections.push_back({"", {}, {}, excerpt(report.origin.messages, shows_all ? SIZE_MAX / 4 : 18)});
  for (const Warning& warning : cause.warnings)
    sections.push_back(quoted(warning.line, {say(warning.text)}));
  return sections;
}

// Where a new method is called for, a patch to the old one would mislead.
Section fix_section(const Report& report, const Wording& say) {
  const Cause& cause = report.cause;
  std::vector<std::string> fixes;
  for (const std::string& id : cause.mistakes) fixes.push_back(say("mistake." + id + ".fix"));
  if (cause.fix == Fix::new_method) fixes = {say("report.new-method")};
  // It is for the table as it is written, and a mistake's advice is for any shape of solution.
  if (cause.table && cause.table->pointer && cause.table->pointer->advice) {
    if (cause.fix != Fix::exact) fixes.clear();
    fixes.insert(fixes.begin(), say(*cause.table->pointer->advice));
  }
  if ((cause.slowness && cause.slowness->is_hopeless) || cause.names("exponential-time")) {
    fixes = {say("report.rewrite")};
  } else if (cause.slowness) {
    fixes.push_back(say("report.add-a-memo"));
  }
  return {.title = say("report.fix"), .paragraphs = fixes, .topic = Topic::mistake};
}

Sections hint_sections(const Problem& problem, const Report& report, const Wording& say) {
  return Hints(problem, report, say).sections();
}

}  // namespace cardgame::check
