#include "check/describe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/diagnose.hpp"
#include "check/listings.hpp"
#include "check/study.hpp"
#include "games/explanation.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::check {
namespace {

constexpr std::size_t most_moves_shown = 24;

// What can be said of an answer that is no whole number, as a message id.
const char* odd_answer(const Run& run, Style style, std::string_view printed) {
  const std::string& answer = run.answer;
  const bool is_decimal =
      text::contains(answer, ".") && answer.find_first_not_of("-.0123456789") == answer.npos;
  if (is_decimal) return "report.decimal";
  if (style == Style::program) return answer.empty() ? "report.no-output" : "report.not-a-number";
  if (answer.empty() || answer == "None" || answer == "undefined") {
    return text::trim(printed).ends_with(std::to_string(run.expected)) ? "report.prints-answer"
                                                                       : "report.returns-nothing";
  }
  return answer[0] == '"' || answer[0] == '\'' ? "report.returns-text" : "report.not-a-number";
}

class Description {
 public:
  Description(const Game& game, const Report& report, Translator say)
      : game_(game), report_(report), say_(say) {
    if (!report.lucky_mistake.empty()) mistakes_.push_back(report.lucky_mistake);
  }

  std::vector<Section> sections() {
    add(opening(game_, report_, say_));
    if (!report_.other_game.empty()) return sections_;
    if (report_.watched) {
      add_deal();
      add_prints();
    }
    reveal_ = reveal_of_line(report_);
    add_line();
    reveal_ = Reveal::cause;
    add_mistakes();
    if (report_.counterexample) add_clues();
    reveal_ = Reveal::fix;
    add_fixes();
    if (report_.counterexample && !report_.unjudged) add_method();
    return sections_;
  }

 private:
  [[nodiscard]] const Run& shown() const {
    return report_.counterexample ? *report_.counterexample : *report_.watched;
  }

  [[nodiscard]] bool is_named(std::string_view id) const { return check::is_named(report_, id); }
  // A marker says nothing about how the game was played either.
  [[nodiscard]] bool is_about_the_game() const {
    return shown().verdict() == Verdict::WA && shown().number().value_or(-1) >= 0 &&
           !report_.is_constant && !has_cause_outside_the_game(report_);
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

  void add_deal() {
    const Run& run = shown();
    Section deal{.title = say_(report_.is_own_deal ? "report.your-deal" : "report.deal"),
                 .paragraphs = {},
                 .topic = Topic::deal};
    if (is_too_large_to_read(run.deal)) {
      deal.paragraphs.push_back(say_("report.large-deal", run.deal.size()));
    } else if (report_.style == Style::program) {
      deal.listing = plain_form(game_.shape, run.deal);
    } else {
      deal.listing = "solution(" + argument_form(game_.shape, run.deal) + ")\n";
    }
    add(deal);

    Table answers{.alignment = "ll",
                  .rows = {{say_("report.expected"), std::to_string(run.expected)}},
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
      lines.push_back(run.failure->cause.message(say_.language));
    } else if (report_.is_constant) {
      lines.push_back(say_("report.constant", run.answer));
    } else if (is_about_the_game()) {
      lines.push_back(say_(*run.number() > run.expected ? "report.too-high" : "report.too-low"));
    } else if (!run.number()) {
      lines.push_back(say_(odd_answer(run, report_.style, report_.watched->output)));
    }
    if (!report_.repeats && report_.mistakes.empty())
      lines.push_back(say_("report.does-not-repeat"));
    return lines;
  }

  // A program's answer is shown already, and so is the standard error of a crash.
  void add_prints() {
    const Run& run = *report_.watched;
    const bool only_answer = report_.style == Style::program && run.number() && !run.failure;
    const std::size_t lines = report_.is_own_deal ? SIZE_MAX / 4 : 18;
    const std::size_t columns = report_.is_own_deal ? SIZE_MAX : 240;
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
    const auto is_at_line = [&](const Warning& warning) { return warning.line == report_.line; };
    if (report_.line &&
        std::none_of(report_.warnings.begin(), report_.warnings.end(), is_at_line)) {
      add({.title = say_("report.line", *report_.line),
           .paragraphs = {},
           .listing = lines_around(report_.source, *report_.line)});
    }
    add({.title = "",
         .paragraphs = {},
         .listing = excerpt(report_.messages,
                            report_.is_own_deal && report_.watched ? SIZE_MAX / 4 : 18)});
    for (const Warning& warning : report_.warnings) {
      add({.title = say_("report.line", warning.line),
           .paragraphs = {warning.text.message(say_.language)},
           .listing = lines_around(report_.source, warning.line)});
    }
  }

  void add_best_game() {
    const Deal& deal = shown().deal;
    if (is_too_large_to_read(deal)) return;
    const BestGame best = game_.solver.best_game(deal, {});
    add({say_("explain.best-game"), game_.teacher.remarks(deal, best, say_),
         best.moves.empty() ? Table{}
                            : game_.teacher.describe(deal, best.moves, most_moves_shown, say_)});
  }

  void add_mistakes() {
    for (const std::string& id : mistakes_) {
      add({.title = say_("report.mistake", mistake_text(id, "title", say_)),
           .paragraphs = {mistake_text(id, "idea", say_) + " " + mistake_text(id, "why", say_)},
           .topic = Topic::mistake});
    }
    for (const Error& fact : report_.evidence)
      sections_.back().paragraphs.push_back(fact.message(say_.language));
  }

  void add_clues() {
    if (mistakes_.empty() && report_.warnings.empty() && !report_.is_own_deal) add_for_no_name();
    if (report_.table) add_all(review_sections(*report_.table, say_));
    if (is_about_the_game()) add_best_game();
    if (report_.trace && !report_.trace->is_cut && !report_.table && !is_named("debug-output") &&
        !is_named("opens-a-file"))
      add_all(variable_sections(*report_.trace, shown().failure.has_value(), say_));
  }

  void add_endless_loop() {
    Section section{"", {say_("report.loops")}};
    if (report_.trace && report_.trace->is_cut) {
      const std::span steps(report_.trace->steps);
      std::set<int> lines;
      for (const trace::Step& step : steps.last((steps.size() + 1) / 2))
        lines.insert(static_cast<int>(step.line));
      section.paragraphs.push_back(
          say_("report.last-lines", join(std::vector(lines.begin(), lines.end()), ", ")));
    }
    add(section);
  }

  void add_for_no_name() {
    const bool is_pointed_at =
        report_.table && (report_.table->pointer || report_.table->other_cards);
    if (is_about_the_game() && !is_pointed_at)
      add({"",
           {say_(is_too_large_to_read(shown().deal) ? "report.no-name-large" : "report.no-name")}});
    if (!shown().has(Fault::time)) return;
    if (is_tiny(game_, shown().deal)) return add_endless_loop();
    Table growth{"rr", {{say_("report.cards"), say_("report.seconds")}}};
    for (const auto& [size, seconds] : report_.growth)
      growth.rows.push_back({std::to_string(size), fmt::format("{:.2f}", seconds)});
    growth.rows.push_back(
        {std::to_string(shown().deal.size()), fmt::format("> {:.3g}", shown().seconds)});
    add({say_("report.growth"), {}, growth});
  }

  // Where one mistake calls for a new method, patching the old one for the other would mislead.
  void add_fixes() {
    std::vector<std::string> fixes;
    bool needs_new_method = is_named("exponential-time");
    for (const std::string& id : mistakes_) fixes.push_back(mistake_text(id, "fix", say_));
    for (const Mistake& mistake : game_.mistakes.first_models())
      needs_new_method = needs_new_method || (mistake.needs_new_method && is_named(mistake.id));
    if (needs_new_method) fixes = {say_("report.new-method")};
    // It is for the table as it is written, and a mistake's advice is for any shape of solution.
    if (report_.table && report_.table->pointer && report_.table->pointer->advice) {
      if (needs_new_method || is_named("marker-leaks")) fixes.clear();
      fixes.insert(fixes.begin(), report_.table->pointer->advice->message(say_.language));
    }
    add({.title = say_("report.fix"), .paragraphs = fixes, .topic = Topic::mistake});
  }

  // It goes the way that the solution's own table does.
  void add_method() {
    const bool is_small = !is_too_large_to_trace(shown().deal);
    const bool is_forward = report_.table && report_.table->is_forward;
    std::vector<Section> sections = game_.teacher.method(
        is_small ? shown().deal : game_.dealer.examples()[0], is_forward, say_);
    if (!is_small) sections[0].paragraphs.push_back(say_("report.on-example"));
    add_all(sections);
  }

  const Game& game_;
  const Report& report_;
  Translator say_;
  std::vector<std::string> mistakes_ = report_.mistakes;
  Reveal reveal_ = Reveal::deal;
  std::vector<Section> sections_;
};

}  // namespace

const char* message_id(Stage stage) {
  constexpr std::array ids{"stage.compiling", "stage.testing",    "stage.shrinking",
                           "stage.repeating", "stage.diagnosing", "stage.inspecting"};
  return ids[static_cast<std::size_t>(stage)];
}

std::vector<Section> describe(const Game& game, const Report& report, Translator say) {
  return Description(game, report, say).sections();
}

}  // namespace cardgame::check
