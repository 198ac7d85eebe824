#include <algorithm>

#include "check/causes/detectors.hpp"
#include "check/coach.hpp"

namespace cardgame::check {
namespace {

// One that reads another problem's input as its own may hit on a common answer, but not on several.
bool solves(const Problem& problem, Runner& runner) {
  Runner* brief = runner.through(Lens::brief);
  Trial trial(problem, brief != nullptr ? *brief : runner, {});
  const auto stops_short = [](const Run& run) { return run.failure.has_value(); };
  const auto passes = [&] {
    return std::count_if(trial.history().begin(), trial.history().end(), std::not_fn(fails));
  };
  trial.run_until(Stage::inspecting, problem.examples(), stops_short);
  if (passes() < 2) return false;
  trial.run_until(Stage::inspecting, problem.small_cases(8, trial.tried()), stops_short);
  std::set<std::string_view> right_answers;
  for (const Run& run : trial.history()) {
    if (!fails(run)) right_answers.insert(run.answer);
  }
  return right_answers.size() >= 3 && 2 * passes() >= std::ssize(trial.history());
}

}  // namespace

Findings find_other_problem(const Problem& problem, const Solution& solution) {
  for (const Problem* other : coach_of(problem).relatives()) {
    const Solution built = solution.built_for(*other);
    for (const auto& [runner, style] :
         {std::pair{built.function, Style::function}, {built.program, Style::program}}) {
      if (runner == nullptr || !solves(*other, *runner)) continue;
      const JudgeName* judge = other->brief().judge_of(style);
      const std::string_view number =
          (judge != nullptr ? *judge : other->brief().names.back()).word;
      return {{.notes = {{Message("note.other-game", number)}}, .other_problem = number}};
    }
  }
  return {};
}

}  // namespace cardgame::check
