#include <algorithm>

#include "check/causes/detectors.hpp"

namespace cardgame::check {
namespace {

bool ends_with_answer(const Run& run) {
  return !run.failure && run.answer.ends_with(run.test.expected);
}

// A negated answer, or a rare 10 for 0, ends with the answer too. So the extra text must be more
// than a sign, and must show on many cases.
bool prints_debug_output(Trial& trial) {
  const auto& history = trial.history();
  if (!std::all_of(history.begin(), history.end(), ends_with_answer)) return false;
  const Cases more = trial.problem.small_cases(60, trial.tried());
  return trial.run_until(Stage::diagnosing, more, std::not_fn(ends_with_answer)) == nullptr &&
         std::count_if(history.begin(), history.end(), [](const Run& run) {
           return fails(run) && run.answer != "-" + run.test.expected;
         }) >= 40;
}

}  // namespace

Findings find_symptom(const Subject& subject, const Run& failure) {
  // The suite runs smallest first, so a failure at this size means that small cases all passed.
  constexpr std::size_t large = 100;
  if (failure.has(Fault::stack) && failure.test.size >= large)
    return {{Rank::behaviour, {"deep-recursion"}}};
  if (failure.verdict() == Verdict::WA && subject.result.style == Style::program &&
      prints_debug_output(subject.plain)) {
    return {{Rank::output, {"debug-output"}}};
  }
  return {};
}

bool is_constant(Trial& plain, const Run& failure) {
  const auto differs = [&](const Run& run) { return run.failure || run.answer != failure.answer; };
  if (!failure.number() || std::any_of(plain.history().begin(), plain.history().end(), differs))
    return false;
  const Cases more = plain.problem.small_cases(20, plain.tried());
  return !more.empty() && plain.run_until(Stage::inspecting, more, differs) == nullptr;
}

}  // namespace cardgame::check
