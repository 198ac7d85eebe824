#include "check/check.hpp"

#include <algorithm>

#include "check/investigate.hpp"
#include "text/strings.hpp"

namespace cardgame::check {
namespace {

// The suite, run in one style up to its first failure.
struct Attempt {
  Attempt(const Game& game, const Suite& suite, Runner& runner, Style tried,
          const Progress& progress)
      : style(tried),
        trial(game, runner, progress),
        failure(trial.run_until(Stage::testing, suite, fails)) {}

  template <class Test>
  [[nodiscard]] bool ever(Test test) const {
    return std::any_of(trial.history().begin(), trial.history().end(), test);
  }
  [[nodiscard]] bool reads_input() const { return ever(std::mem_fn(&Run::read_input)); }

  // Is the file written in this style? A leftover `main` reads no deal, or prints no number.
  // How well it does plays no part: choosing the better style would hide real faults.
  [[nodiscard]] bool is_meant(Style judges) const {
    if (style == Style::function) return failure == nullptr || !failure->has(Fault::no_function);
    if (failure != nullptr && failure->failure) return judges == Style::program || reads_input();
    return reads_input() && ever([](const Run& run) {
             return run.answer.find_first_of("0123456789") != std::string::npos;
           });
  }

  Style style;
  Trial trial;
  const Run* failure;
};

// A hint is a courtesy: what goes wrong in looking for one changes no verdict.
auto if_found(const auto& hint) -> decltype(hint()) {
  try {
    return hint();
  } catch (const Error&) {
    return {};
  }
}

// Null if no judge takes the game in that style. Numbers come last among the names.
const GameName* judge_of(const Game& game, Style style) {
  const auto found = std::find_if(game.names.rbegin(), game.names.rend(),
                                  [&](const GameName& name) { return name.style == style; });
  return found == game.names.rend() ? nullptr : &*found;
}

void note_other_style(const Game& game, const Suite& suite, const Solution& solution,
                      const CheckOptions& options, Report& report) {
  const Style style = report.style == Style::program ? Style::function : Style::program;
  Runner* runner = style == Style::program ? solution.program : solution.function;
  // It is likely to be the same slow code.
  if (runner != nullptr && report.verdict == Verdict::TLE) runner = runner->through(Lens::brief);
  const auto passes = [&] {
    const Attempt other(game, suite, *runner, style, options.progress);
    return other.failure == nullptr && other.is_meant(options.style);
  };
  if (runner == nullptr || !if_found(passes)) return;
  const GameName* judge = judge_of(game, style);
  report.notes.push_back(
      judge == nullptr
          ? Error("note.also-a-program")
          : text::error(style == Style::program ? "note.program-passes" : "note.function-passes",
                        judge->word));
}

// `lookalikes` are the functions of the right shape, with a space between two.
Error lack_of_entry(const Game& game, std::string lookalikes) {
  if (lookalikes.empty()) return text::error("note.no-entry", signature(game.shape));
  if (!text::contains(lookalikes, " ")) return text::error("note.other-name", lookalikes);
  text::replace_all(lookalikes, " ", "`, `");
  return text::error("note.other-names", "`" + lookalikes + "`");
}

Report check_in_its_style(const Game& game, const Suite& suite, const Solution& solution,
                          const CheckOptions& options) {
  const auto report_on = [&](Attempt& attempt) {
    return investigate({attempt.trial, suite, attempt.style, solution.source, options},
                       attempt.failure);
  };
  std::optional<Attempt> program;
  std::optional<Attempt> function;
  const bool function_first = options.style == Style::function;
  for (const bool as_function : {function_first, !function_first}) {
    Runner* runner = as_function ? solution.function : solution.program;
    if (runner == nullptr) continue;
    Attempt& attempt =
        (as_function ? function : program)
            .emplace(game, suite, *runner, as_function ? Style::function : Style::program,
                     options.progress);
    if (!attempt.is_meant(options.style)) continue;
    Report report = report_on(attempt);
    if (attempt.style == options.style && attempt.failure != nullptr)
      note_other_style(game, suite, solution, options, report);
    if (attempt.style != options.style)
      report.notes.emplace_back(as_function ? "note.judge-wants-program"
                                            : "note.judge-wants-function");
    if (as_function && program && program->reads_input())
      report.notes.emplace_back("note.prints-no-number");
    return report;
  }

  // Neither, as it stands. Its harness may have seen functions of the right shape.
  const std::string lookalike = function ? function->failure->answer : "";
  const Error advice = lack_of_entry(game, lookalike);
  const bool ignores_deal = program && !program->reads_input() && program->failure != nullptr &&
                            !program->failure->failure && program->failure->missing_file.empty();
  if (!program || (ignores_deal && solution.needs_no_main &&
                   (!lookalike.empty() || program->failure->answer.empty()))) {
    Report report = blank_report(game, options);
    report.notes = {advice};
    return report;
  }
  Report report = report_on(*program);
  if (ignores_deal) {
    const bool wants_program = options.style == Style::program && lookalike.empty();
    report.notes.push_back(wants_program ? Error("note.reads-nothing") : advice);
  }
  return report;
}

// Two of the other game's examples, answered rightly, are no accident. Gives the style.
std::optional<Style> style_that_solves(const Game& game, const Solution& solution) {
  for (Runner* runner : {solution.function, solution.program}) {
    if (runner == nullptr) continue;
    Runner* brief = runner->through(Lens::brief);
    Trial trial(game, brief != nullptr ? *brief : *runner, {});
    trial.run_until(Stage::inspecting, game.dealer.examples(),
                    [](const Run& run) { return run.failure.has_value(); });
    if (std::count_if(trial.history().begin(), trial.history().end(), std::not_fn(fails)) >= 2)
      return runner == solution.function ? Style::function : Style::program;
  }
  return std::nullopt;
}

}  // namespace

Report blank_report(const Game& game, const CheckOptions& options) {
  return {.style = options.style,
          .seed = options.seed,
          .is_own_deal = options.one_deal,
          .score = game.limits.marks.empty() ? std::nullopt : std::optional(0)};
}

std::size_t examples_passed(const Report& report) {
  return std::count(report.examples.begin(), report.examples.end(), true);
}

bool is_named(const Report& report, std::string_view mistake) {
  return std::count(report.mistakes.begin(), report.mistakes.end(), mistake) > 0;
}

bool has_cause_outside_the_game(const Report& report) {
  return is_named(report, "debug-output") || is_named(report, "out-of-bounds") ||
         is_named(report, "uninitialised") || is_named(report, "opens-a-file");
}

Report check(const Game& game, const Suite& suite, const Solution& solution,
             const CheckOptions& options) {
  Report report = check_in_its_style(game, suite, solution, options);
  const bool never_right = examples_passed(report) == 0;
  const bool lost = report.verdict == Verdict::CE || report.verdict == Verdict::RE ||
                    (report.verdict == Verdict::WA && report.mistakes.empty());
  if (!lost || !never_right || options.one_deal || !solution.for_game) return report;
  for (const Game& other : all_games()) {
    if (&other == &game) continue;
    const auto style = if_found([&] { return style_that_solves(other, solution.for_game(other)); });
    if (!style) continue;
    const GameName* judge = judge_of(other, *style);
    report.other_game = (judge != nullptr ? *judge : other.names.back()).word;
    report.mistakes.clear();
    report.notes = {text::error("note.other-game", report.other_game)};
  }
  return report;
}

}  // namespace cardgame::check
