// Checks one solution: choose its style, run the suite, shrink the first failure, name the mistake.
#pragma once

#include "check/trial.hpp"

namespace cardgame::check {

// A file that compiled, in each style that it may have.
struct Solution {
  Runner* program = nullptr;
  Runner* function = nullptr;
  bool needs_no_main = false;  // as in Python, where any file can be run
};

struct CheckOptions {
  Style style = Style::program;  // that of the judge that the user means
  std::uint64_t seed = 1;
  std::size_t confirming_deals = 100;  // to run before a mistake is named
  Progress progress{};
};

struct Report {
  Style style = Style::program;
  Verdict verdict = Verdict::CE;
  std::uint64_t seed = 1;
  std::size_t cases = 0;  // deals of the suite, up to the first that failed
  double peak_seconds = 0;
  std::int64_t peak_memory = 0;
  std::optional<Run> counterexample{};
  bool repeats = true;
  std::vector<std::string> mistakes{};
  std::vector<Error> notes{};

  // From whoever built the solution.
  std::string language{};
  RunLimits limits{};
  std::string messages{};  // a compiler's errors or a traceback, in terms of the user's file
};

Report check(const Game& game, const Suite& suite, const Solution& solution,
             const CheckOptions& options);

}  // namespace cardgame::check
