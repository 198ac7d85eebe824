// All that is told of one solution. report/ puts it into words, JSON and rows.
#pragma once

#include "check/check.hpp"

namespace cardgame::check {

// From whoever built the solution.
struct Origin {
  std::string source{};
  std::string language{};
  std::string messages{};  // a compiler's errors or a traceback, in terms of the user's file
  std::uint64_t seed = judges_seed;
  Style judges_style = Style::program;  // which tells the judge that the user means
  RunLimits limits{};
  bool is_metered = true;  // its peaks are as a judge would measure them
  bool is_sieved = false;  // its answers are taken out of all that it prints
};

class Report {
 public:
  // A copy with what a judge would not give it: a line, a file, a laxer compiler, or a reader who
  // skips its extra output.
  struct Mended {
    Message how;
    std::shared_ptr<const Report> report;
  };

  explicit Report(Examination examination, Origin built = {})
      : exhibit(std::move(examination.exhibit)),
        cause(ranked(std::move(examination.findings))),
        origin(std::move(built)),
        result_(examination.result) {}

  [[nodiscard]] const Result& result() const { return result_; }
  [[nodiscard]] Verdict verdict() const {
    return result_.is_guess ? Verdict::DIFF : result_.verdict;
  }
  [[nodiscard]] const Run* counterexample() const {
    return exhibit && verdict() != Verdict::AC && !result_.was_stopped ? &exhibit->run : nullptr;
  }
  // Not one that a pass has got away with, unless the pass is in doubt for it.
  [[nodiscard]] std::vector<std::string> mistakes() const {
    return verdict() == Verdict::AC && !cause.doubt ? std::vector<std::string>() : cause.mistakes;
  }
  // Whose exhibit is shown: a file that fails for want of a mend fails on any case.
  [[nodiscard]] const Report& shown() const {
    const bool shows_copy = mended && mended->report->shown().exhibit &&
                            !(cause.sieve && result_.is_of_own_case);  // that is run to see all
    return shows_copy ? mended->report->shown() : *this;
  }

  std::optional<Exhibit> exhibit;
  Cause cause;  // with its `doubt`, the verdict is not given
  Origin origin;
  std::optional<Mended> mended{};

 private:
  Result result_;
};

}  // namespace cardgame::check
