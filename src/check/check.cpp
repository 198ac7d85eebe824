#include "check/check.hpp"

#include <algorithm>

#include "check/investigate.hpp"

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
  [[nodiscard]] bool is_meant() const {
    if (style == Style::function) return failure == nullptr || !failure->has(Fault::no_function);
    return reads_input() && ever([](const Run& run) {
             return run.failure || run.answer.find_first_of("0123456789") != std::string::npos;
           });
  }

  Style style;
  Trial trial;
  const Run* failure;
};

Report report_on(Attempt& attempt, const CheckOptions& options) {
  return investigate(attempt.trial, attempt.failure, attempt.style, options);
}

Error other_style_passes(const Game& game, Style passing) {
  std::string_view how = "--style program";
  for (const GameName& name : game.names) {
    if (name.style == passing) how = name.word;  // the last is a judge's number
  }
  return text::error(passing == Style::program ? "note.program-passes" : "note.function-passes",
                     how);
}

Report check_in_its_style(const Game& game, const Suite& suite, const Solution& solution,
                          const CheckOptions& options) {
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
    if (attempt.style == options.style && attempt.failure == nullptr && attempt.is_meant())
      return report_on(attempt, options);
  }

  const bool is_function = function && function->is_meant();
  const bool is_program = program && program->is_meant();
  if (is_function && is_program) {
    Report report = report_on(function_first ? *function : *program, options);
    const Attempt& other = function_first ? *program : *function;
    if (other.failure == nullptr) report.notes.push_back(other_style_passes(game, other.style));
    return report;
  }
  if (is_function) {
    Report report = report_on(*function, options);
    if (program && program->reads_input()) report.notes.emplace_back("note.prints-no-number");
    return report;
  }
  if (is_program) return report_on(*program, options);

  // Neither, as it stands. Its harness may have seen a function of the right shape.
  const std::string lookalike = function ? function->failure->answer : "";
  const Error advice = lookalike.empty() ? text::error("note.no-entry", signature(game.shape))
                                         : text::error("note.other-name", lookalike);
  const bool ignores_deal = program && !program->reads_input() && program->failure != nullptr &&
                            !program->failure->failure;
  if (!program || (ignores_deal && solution.needs_no_main &&
                   (!lookalike.empty() || program->failure->answer.empty()))) {
    return {.style = options.style, .seed = options.seed, .notes = {advice}};
  }
  Report report = report_on(*program, options);
  if (ignores_deal) report.notes.push_back(advice);
  return report;
}

// Two of the other game's examples, answered rightly, are no accident.
bool solves(const Game& game, const Solution& solution) {
  for (Runner* runner : {solution.function, solution.program}) {
    if (runner == nullptr) continue;
    Trial trial(game, *runner, {});
    trial.run_until(Stage::inspecting, game.dealer.examples(),
                    [](const Run& run) { return run.failure.has_value(); });
    if (std::count_if(trial.history().begin(), trial.history().end(), std::not_fn(fails)) >= 2)
      return true;
  }
  return false;
}

}  // namespace

std::size_t examples_passed(const Report& report) {
  return std::count(report.examples.begin(), report.examples.end(), true);
}

Report check(const Game& game, const Suite& suite, const Solution& solution,
             const CheckOptions& options) {
  Report report = check_in_its_style(game, suite, solution, options);
  const bool never_right = examples_passed(report) == 0;
  const bool lost = report.verdict == Verdict::CE || report.verdict == Verdict::RE ||
                    (report.verdict == Verdict::WA && report.mistakes.empty());
  if (!lost || !never_right || options.one_deal || !solution.for_game) return report;
  for (const Game& other : all_games()) {
    if (&other == &game || !solves(other, solution.for_game(other))) continue;
    report.is_for_other_game = true;
    report.mistakes.clear();
    report.notes = {text::error("note.other-game", other.names.back().word)};
  }
  return report;
}

}  // namespace cardgame::check
