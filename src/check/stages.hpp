// The parts of a check, in their order. The detectors are in causes/.
#pragma once

#include "check/check.hpp"

namespace cardgame::check {

// Cases, run in one style up to the first failure.
struct Attempt {
  Attempt(const Problem& problem, const Cases& cases, Runner& runner, Style tried,
          const Progress& progress)
      : style(tried),
        trial(problem, runner, progress),
        failure(trial.run_until(Stage::testing, cases, fails)) {}

  const Style style;
  Trial trial;
  const Run* const failure;
};

struct Choice {
  std::unique_ptr<Attempt> attempt{};  // null if there is nothing to start
  Findings notes{};
};
Choice choose_style(const Problem& problem, const Cases& cases, const Solution& solution,
                    const CheckOptions& options);

// For a failure in the judge's own style: says so if the other one passes.
Findings try_other_style(const Problem& problem, const Cases& cases, const Solution& solution,
                         const CheckOptions& options, Verdict verdict);

// Adds the marks to the result of the suite. It runs the examples, and any of the suite's cases
// that are smaller than every failure and have not been run.
Result marked(Result result, Trial& plain, const Cases& suite);

// A solution in the style that is judged.
struct Subject {
  Trial& plain;
  const Result& result;
  const Solution& solution;
  const CheckOptions& options;
  const Cases& suite;    // more cases that may be run; none beside a user's own
  const Cases& samples;  // the examples, or that one
};

// Runs its case again to see all that it prints, and to trace it.
Exhibit exhibit_of(const Subject& subject, const Run& shown);

}  // namespace cardgame::check
