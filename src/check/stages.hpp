// The parts of a check, in their order. The detectors are in causes/.
#pragma once

#include "check/check.hpp"

namespace cardgame::check {

// A suite, run in one style up to the first failure that is sure, if there is one.
struct Attempt {
  Attempt(const Problem& problem, const Suite& suite, Runner& runner, Style tried,
          const Progress& progress);

  const Style style;
  Trial trial;
  const Run* failure = nullptr;
  std::size_t dropped = 0;  // failures that the problem did not vouch for
  Cases small_cases;        // of the rounds that it came to
};

struct Choice {
  std::unique_ptr<Attempt> attempt{};  // null if there is nothing to start
  Findings notes{};
};
Choice choose_style(const Problem& problem, const Suite& suite, const Solution& solution,
                    const CheckOptions& options);

// For a failure in the judge's own style: says so if the other one passes.
Findings try_other_style(const Problem& problem, const Suite& suite, const Solution& solution,
                         const CheckOptions& options, Verdict verdict);

// Runs those that have not been run. Unless a score is wanted, it gives up on a slow solution.
std::optional<Tally> run_fixed_tests(Trial& plain, const Suite& suite, bool wants_score);

// Adds the marks to the result of the suite. It runs the examples, and any of the suite's cases
// that are smaller than every failure and have not been run.
Result marked(Result result, Trial& plain, const Suite& suite, std::optional<Tally> fixed_tests);

// A solution in the style that is judged.
struct Subject {
  Trial& plain;
  const Result& result;
  const Solution& solution;
  const CheckOptions& options;
  const Cases& small_cases;  // more that may be run; none beside a user's own
  const Cases& samples;      // the examples, or that one
};

// What `examine` gives, or else the case on which it met a HostsLimit.
Examination up_to_a_limit(const std::function<Examination()>& examine, const Problem& problem,
                          const Solution& solution, const CheckOptions& options, bool is_own);

// Runs its case again to see all that it prints, and to trace it.
Exhibit exhibit_of(const Subject& subject, const Run& shown);

}  // namespace cardgame::check
