#include "check/trial.hpp"

namespace cardgame::check {

const Run& shrink(Trial& trial, const Run& failure) {
  if (failure.verdict() != Verdict::WA && failure.verdict() != Verdict::RE) return failure;
  const Run* smallest = &failure;
  for (std::size_t budget = 300;;) {
    const Cases candidates = trial.problem.smaller(smallest->test, budget, trial.tried());
    const std::size_t runs_before = trial.history().size();
    const Run* found = trial.run_until(Stage::shrinking, candidates, [&](const Run& run) {
      return run.verdict() == failure.verdict() || run.verdict() == Verdict::TLE;
    });
    if (found == nullptr || found->verdict() == Verdict::TLE) return *smallest;
    smallest = found;
    for (std::size_t index = runs_before; index < trial.history().size(); ++index)
      budget -= cost_of(trial.history()[index].test.size);
  }
}

}  // namespace cardgame::check
