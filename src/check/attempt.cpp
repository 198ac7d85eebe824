#include "check/stages.hpp"

namespace cardgame::check {

Attempt::Attempt(const Problem& problem, const Suite& suite, Runner& runner, Style tried,
                 const Progress& progress)
    : style(tried), trial(problem, runner, progress) {
  for (const Round& round : suite.rounds) {
    if (progress) progress(Stage::preparing, 0, 0);
    for (const Case& one : round.cases()) {
      if (!one.is_too_large_to_read()) small_cases.push_back(one);
    }
    for (std::span rest(round.cases()); !rest.empty();) {
      const std::size_t runs_before = trial.history().size();
      const Run* found = trial.run_until(Stage::testing, rest, fails);
      rest = rest.subspan(trial.history().size() - runs_before);
      if (found == nullptr) continue;
      if (!problem.vouches_for(found->test)) {
        trial.forget_last();
        ++dropped;
        continue;
      }
      failure = found;
      if (!found->fails_as_any_would()) return;
      while (!rest.empty() && rest[0].is_hard_here)
        rest = rest.subspan(1);  // each would take as long
    }
  }
}

}  // namespace cardgame::check
