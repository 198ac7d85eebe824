// Checks one solution: choose its style, run the suite, shrink the first failure, name the mistake.
#pragma once

#include "check/trial.hpp"

namespace cardgame::check {

// A file that compiled, in each style that it may have.
struct Solution {
  Runner* program = nullptr;
  Runner* function = nullptr;
  bool needs_no_main = false;  // as in Python, where any file can be run
  std::string_view source{};
  // The same file built for another game, to tell whether it was meant for that one.
  std::function<Solution(const Game&)> for_game{};
};

struct CheckOptions {
  Style style = Style::program;  // that of the judge that the user means
  std::uint64_t seed = 1;
  std::size_t confirming_deals = 100;  // to run before a mistake is named
  bool one_deal = false;  // the user chose it, so it is not shrunk, and is shown even if it passes
  // Its memory is not laid out as a judge's, so what hangs on that gets no verdict.
  bool in_browser = false;
  bool traces = true;  // in a compiled language that costs another build
  Progress progress{};
  // Told the failure that gives the verdict, before its cause is sought.
  std::function<void(const Run&, bool is_first_deal)> on_failure{};
};

// Something in the source that is a bug whenever it runs.
struct Warning {
  std::size_t line;
  Error text;
};

struct Report {
  Style style = Style::program;
  Verdict verdict = Verdict::CE;
  std::uint64_t seed = 1;
  std::size_t cases = 0;  // deals of the suite, up to the first that failed
  double peak_seconds = 0;
  std::int64_t peak_memory = 0;
  std::optional<Run> counterexample{};  // the one to show; marks do not come from it
  // With that, the verdict is only what a browser saw, and is not given.
  std::optional<Error> unjudged{};
  bool is_own_deal = false;
  bool repeats = true;
  std::vector<std::string> mistakes{};
  std::string lucky_mistake{};  // one that a pass has got away with
  std::vector<Error> notes{};
  std::vector<Error> evidence{};  // for the cause
  std::optional<Run> watched{};   // the counterexample, or the user's deal, through Lens::prints
  std::shared_ptr<const trace::Trace> trace{};  // of the same deal
  std::optional<TableReview> table{};
  std::optional<std::size_t> line{};
  std::vector<bool> examples{};  // which of the official ones pass
  std::size_t passed_up_to = 0;
  std::size_t passed_deals = 0;  // of up to that size
  std::optional<int> score{};
  std::string_view other_game{};                         // its number, if the file solves that one
  bool is_constant = false;                              // every deal gets the same answer
  std::vector<std::pair<std::size_t, double>> growth{};  // seconds by size, before a time-out
  std::vector<Warning> warnings{};

  // From whoever built the solution.
  std::string source{};
  std::string language{};
  RunLimits limits{};
  std::string messages{};  // a compiler's errors or a traceback, in terms of the user's file
};

// For a file that has not run.
Report blank_report(const Game& game, const CheckOptions& options);

std::size_t examples_passed(const Report& report);

bool is_named(const Report& report, std::string_view mistake);
// Debug text, a file or rubbish from memory says nothing about how the game was played.
bool has_cause_outside_the_game(const Report& report);

Report check(const Game& game, const Suite& suite, const Solution& solution,
             const CheckOptions& options);

}  // namespace cardgame::check
