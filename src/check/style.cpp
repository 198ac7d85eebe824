#include <algorithm>

#include "check/stages.hpp"
#include "text/strings.hpp"

namespace cardgame::check {
namespace {

bool ever(const Attempt& attempt, const auto& test) {
  return std::any_of(attempt.trial.history().begin(), attempt.trial.history().end(), test);
}

bool reads_input(const Attempt& attempt) { return ever(attempt, std::mem_fn(&Run::read_input)); }

bool may_be_an_answer(const Run& run) {
  const auto has_digit = [](std::string_view text) {
    return text.find_first_of("0123456789") != text.npos;
  };
  return has_digit(run.test.expected) ? has_digit(run.answer) : !run.answer.empty();
}

// Is the file written in this style? A leftover `main` reads no input, or prints no answer.
// How well it does plays no part: choosing the better style would hide real faults.
bool is_meant(const Attempt& attempt, Style judges) {
  const Run* failure = attempt.failure;
  if (attempt.style == Style::function)
    return failure == nullptr || !failure->has(Fault::no_function);
  if (failure != nullptr && failure->failure)
    return judges == Style::program || reads_input(attempt);
  return reads_input(attempt) && ever(attempt, may_be_an_answer);
}

// `lookalikes` are the functions of the right shape, with a space between two.
Finding lack_of_entry(const Signature& signature, std::string lookalikes) {
  if (signature.parameters.empty()) return noted(Message("note.no-main"));
  if (lookalikes.empty() && signature.result)
    return noted(Message("note.no-function", signature.declaration()));
  if (lookalikes.empty()) return noted(Message("note.no-entry", signature.call()));
  if (!text::contains(lookalikes, " ")) return noted(Message("note.other-name", lookalikes));
  text::replace_all(lookalikes, " ", "`, `");
  return noted(Message("note.other-names", "`" + lookalikes + "`"));
}

}  // namespace

Choice choose_style(const Problem& problem, const Suite& suite, const Solution& solution,
                    const CheckOptions& options) {
  if (!solution.compiles) return {};
  std::unique_ptr<Attempt> program;
  std::unique_ptr<Attempt> function;
  const bool function_first = options.style == Style::function;
  for (const bool as_function : {function_first, !function_first}) {
    Runner* runner = as_function ? solution.function : solution.program;
    if (runner == nullptr) continue;
    auto& attempt = as_function ? function : program;
    attempt = std::make_unique<Attempt>(
        problem, suite, *runner, as_function ? Style::function : Style::program, options.progress);
    if (!is_meant(*attempt, options.style)) continue;
    Findings notes;
    if (attempt->style != options.style) {
      notes.push_back(
          noted(Message(as_function ? "note.judge-wants-program" : "note.judge-wants-function")));
    }
    if (as_function && program && reads_input(*program))
      notes.push_back(noted(Message("note.prints-no-number")));
    return {std::move(attempt), notes};
  }

  // Neither, as it stands.
  const std::string lookalikes =
      function ? function->failure->answer : text::joined(solution.lookalikes, " ");
  const Finding advice = lack_of_entry(problem.brief().signature, lookalikes);
  if (!program) return {nullptr, {advice}};
  const Run* failure = program->failure;
  const bool ignores_input = !reads_input(*program) && failure != nullptr && !failure->failure &&
                             failure->missing_file.empty() && !failure->test.input.empty();
  if (!ignores_input) return {std::move(program)};
  if (solution.needs_no_main && (!lookalikes.empty() || failure->answer.empty()))
    return {nullptr, {advice}};
  const bool wants_program = options.style == Style::program && lookalikes.empty();
  return {std::move(program), {wants_program ? noted(Message("note.reads-nothing")) : advice}};
}

Findings try_other_style(const Problem& problem, const Suite& suite, const Solution& solution,
                         const CheckOptions& options, Verdict verdict) {
  const Style style = options.style == Style::program ? Style::function : Style::program;
  Runner* runner = style == Style::program ? solution.program : solution.function;
  // It is likely to be the same slow code.
  if (runner != nullptr && verdict == Verdict::TLE) runner = runner->through(Lens::brief);
  if (runner == nullptr) return {};
  const Attempt other(problem, suite, *runner, style, options.progress);
  if (other.failure != nullptr || !is_meant(other, options.style)) return {};
  const JudgeName* judge = problem.brief().judge_of(style);
  if (judge == nullptr) return {noted(Message("note.also-a-program"))};
  return {noted(Message(style == Style::program ? "note.program-passes" : "note.function-passes",
                        judge->word),
                Note::Doubts::any_mark)};
}

}  // namespace cardgame::check
