// Marks come from plain runs alone, whichever case a report shows.
#include <algorithm>
#include <map>

#include "check/stages.hpp"

namespace cardgame::check {
namespace {

// After one time-out the others count as failed: each would cost the limit again.
std::vector<bool> try_examples(Trial& trial, bool is_slow) {
  const Cases& examples = trial.problem.examples();
  std::vector<bool> passes;
  for (const Case& example : examples) {
    const Verdict verdict = is_slow ? trial.run_briefly(Stage::inspecting, example).verdict()
                                    : trial.run_once(Stage::inspecting, example).verdict();
    passes.push_back(verdict == Verdict::AC);
    if (verdict == Verdict::TLE) break;
  }
  passes.resize(examples.size());
  return passes;
}

std::size_t smallest_failing_size(const Trial& trial) {
  std::size_t size = SIZE_MAX;
  for (const Run& run : trial.history()) {
    if (fails(run)) size = std::min(size, run.test.size);
  }
  return size;
}

// There are some when a case has been run out of turn, as --watch does.
void run_cases_passed_over(Trial& trial, Cases cases, std::size_t below) {
  const Inputs tried = trial.tried();
  std::erase_if(cases,
                [&](const Case& one) { return one.size >= below || tried.contains(one.input); });
  trial.run_until(Stage::testing, cases, fails);
}

// A failure that another seed or shrinking has found plays no part, as it would not on a judge.
int partial_marks(Trial& trial, Cases marked) {
  std::erase_if(marked, [](const Case& one) { return !one.is_marked; });
  Inputs inputs;
  for (const Case& one : marked) inputs.insert(one.input);
  const auto fails_up_to = [&](std::size_t size) {
    return std::any_of(trial.history().begin(), trial.history().end(), [&](const Run& run) {
      return fails(run) && run.test.size <= size && inputs.contains(run.test.input);
    });
  };
  const auto& marks = trial.problem.brief().limits.marks;
  int score = 0;
  for (const auto& [size, points] : std::span(marks).first(marks.size() - 1)) {
    if (!fails_up_to(size)) run_cases_passed_over(trial, marked, size + 1);
    // A short suite may not reach that size.
    if (fails_up_to(size) || marked.empty() || marked.back().size < size) break;
    score = points;
  }
  return score;
}

Result by_share(Result result, std::optional<Tally> tally) {
  constexpr std::size_t most_for_a_failure = 99;
  if (result.is_guess) return result;
  result.had_only_samples = result.verdict == Verdict::AC && result.cases == result.examples.size();
  // Everyone has the samples' answers, so those alone earn nothing.
  if (tally && tally->all > result.examples.size()) result.fixed_tests = tally;
  if (tally) result.score = 0;
  if (result.fixed_tests)
    result.score = static_cast<int>(std::min(most_for_a_failure, 100 * tally->passed / tally->all));
  if (result.verdict == Verdict::AC) result.score = 100;
  return result;
}

Result by_size(Result result, Trial& plain, const Suite& rounds) {
  Cases suite;
  for (const Round& round : rounds.rounds) append(suite, round.cases());
  const bool passed = result.verdict == Verdict::AC;
  if (const auto& marks = plain.problem.brief().limits.marks; !marks.empty())
    result.score = passed ? marks.back().points : partial_marks(plain, suite);
  if (!passed) run_cases_passed_over(plain, suite, smallest_failing_size(plain));
  const std::size_t failing = smallest_failing_size(plain);
  std::map<std::size_t, double> seconds;
  for (const Run& run : plain.history()) {
    if (run.test.size >= failing) continue;
    seconds[run.test.size] = std::max(seconds[run.test.size], run.seconds);
    ++result.passed_cases;
  }
  if (!seconds.empty()) result.passed_up_to = seconds.rbegin()->first;
  if (result.verdict == Verdict::TLE)
    result.growth.assign(std::prev(seconds.end(), std::min<std::ptrdiff_t>(3, std::ssize(seconds))),
                         seconds.end());
  return result;
}

}  // namespace

std::optional<Tally> run_fixed_tests(Trial& plain, const Suite& suite, bool wants_score) {
  constexpr std::size_t cases_at_once = 8;
  Tally tally;
  const double seconds_before = plain.seconds();
  for (const Round& round : suite.rounds) {
    if (!round.is_fixed) continue;
    for (std::span rest(round.cases()); !rest.empty(); rest = rest.subspan(1)) {
      if (!plain.tried().contains(rest[0].input)) {
        const bool is_slow = plain.history().back().verdict() == Verdict::TLE ||
                             plain.seconds() - seconds_before > seconds_for_a_search;
        if (is_slow && !wants_score) return std::nullopt;
        plain.run_until(Stage::testing, rest.first(std::min(rest.size(), cases_at_once)), fails);
      }
      const Run& run = plain.run_once(Stage::testing, rest[0]);
      tally.passed += fails(run) ? 0 : 1;
      tally.unsure += run.fails_as_any_would() ? 1 : 0;
      ++tally.all;
    }
  }
  return tally;
}

Result marked(Result result, Trial& plain, const Suite& suite, std::optional<Tally> fixed_tests) {
  result.examples = try_examples(plain, result.verdict == Verdict::TLE);
  if (result.verdict == Verdict::AC && plain.problem.brief().rests_on_guesses) {
    result.agreed_guesses = std::count_if(plain.history().begin(), plain.history().end(),
                                          [](const Run& run) { return run.test.is_guessed; });
  }
  return plain.problem.brief().limits.marks_by_share ? by_share(result, fixed_tests)
                                                     : by_size(result, plain, suite);
}

}  // namespace cardgame::check
