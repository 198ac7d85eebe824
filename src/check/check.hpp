// Checks one solution: choose its style, run the suite, shrink the first failure, mark, and then
// look for the cause.
#pragma once

#include "check/finding.hpp"
#include "check/host_limits.hpp"

namespace cardgame::check {

// A line that a build noticed before anything ran. Whether it matters hangs on the runs.
struct Remark {
  enum class Kind {
    no_return,
    unset,
    no_address,
    shared_rows,
    compared_boxes,
    recursion,
    // Guesses at what only a trace can show.
    may_share_rows,
    may_share_list,
    may_not_write_memo,
  };
  Kind kind;
  std::size_t line;
};

// A file, in each style that it may have.
struct Solution {
  Runner* program = nullptr;
  Runner* function = nullptr;
  bool needs_no_main = false;  // as in Python, where any file can be run
  bool compiles = true;
  std::string_view source{};
  std::vector<std::string> lookalikes{};  // of `solution`; a script's harness finds its own
  std::vector<Remark> remarks{};
  std::function<std::vector<Remark>()> dear_remarks{};  // more, which only a failure is worth
  std::function<Solution(const Problem&)> built_for{};  // another problem
};

struct CheckOptions {
  Style style = Style::program;  // that of the judge that the user means
  std::uint64_t seed = judges_seed;
  std::size_t confirming_deals = 100;  // to run before a mistake is named
  bool wants_steps = true;             // and tables. Without, traces serve only to name a mistake
  bool wants_score = true;             // even if every fixed test takes long
  RunLimits limits{};
  HostLimits host{};
  Progress progress{};
  // Told the failure that gives the verdict, before its cause is sought.
  std::function<void(const Run&, bool is_first_case)> on_failure{};
};

struct Tally {
  std::size_t passed = 0;
  std::size_t unsure = 0;  // see Run::fails_as_any_would
  std::size_t all = 0;
};

// What the plain runs showed. No detector has a part in it.
struct Result {
  Verdict verdict = Verdict::CE;
  Style style = Style::program;
  std::size_t cases = 0;  // of the suite, up to the first that failed
  double peak_seconds = 0;
  std::int64_t peak_memory = 0;
  bool repeats = true;
  bool is_guess = false;          // its failure is on a guessed case, so it has no marks
  bool had_only_samples = false;  // a pass that shows no more than the judge's own run of them
  std::optional<std::size_t> agreed_guesses{};  // for a pass that rests on them
  bool was_stopped = false;                     // by a HostsLimit, so its case may be no failure
  std::optional<Message> broken_limit{};        // by an own case, so nothing is blamed
  bool is_of_own_case = false;                  // and so it has none of what follows

  std::optional<int> score{};
  std::vector<bool> examples{};        // which of the official ones pass
  std::optional<Tally> fixed_tests{};  // if there are any beside those
  std::size_t passed_up_to = 0;
  std::size_t passed_cases = 0;                          // of up to that size
  std::vector<std::pair<std::size_t, double>> growth{};  // seconds by size, before a time-out

  [[nodiscard]] std::size_t examples_passed() const;
};

// The run that a report shows: a failure, or the user's own case.
struct Exhibit {
  Run run;
  Outcome watched;  // the same through Lens::prints
  std::shared_ptr<const trace::Trace> trace{};
  bool is_constant = false;  // every case gets this answer
};

struct Examination {
  const Result result;
  std::optional<Exhibit> exhibit{};
  Findings findings{};
};

Examination check(const Problem& problem, const Suite& suite, const Solution& solution,
                  const CheckOptions& options);

// The case is not shrunk, gives no marks, and is shown even if it passes.
Examination run_own(const Problem& problem, const Case& own, const Solution& solution,
                    const CheckOptions& options);

}  // namespace cardgame::check
