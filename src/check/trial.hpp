// The runs of one solution in one style, in the order in which they were asked for.
#pragma once

#include <deque>

#include "check/runner.hpp"

namespace cardgame::check {

// DIFF is only a report's: it stands for any failure on a guessed case.
enum class Verdict { AC, WA, TLE, MLE, RE, OLE, CE, DIFF };
std::string name_of(Verdict verdict);

struct Run : Outcome {
  Case test;
  Ruling ruling{};  // on its answer

  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] bool may_be_wrong_only_here() const {
    return verdict() == Verdict::WA && test.doubt;
  }
  [[nodiscard]] bool fails_as_any_would() const {
    return test.is_hard_here && (has(Fault::time) || has(Fault::memory));
  }
};

inline bool fails(const Run& run) { return run.verdict() != Verdict::AC; }

enum class Stage { compiling, testing, shrinking, repeating, diagnosing, inspecting, preparing };
using Progress = std::function<void(Stage, std::size_t done, std::size_t total)>;

class Trial {
 public:
  Trial(const Problem& tried, Runner& runner, Progress progress)
      : problem(tried), runner_(runner), progress_(std::move(progress)) {}

  // The first run that `stops`, or null. It lives as long as the trial.
  const Run* run_until(Stage stage, std::span<const Case> cases,
                       const std::function<bool(const Run&)>& stops);

  [[nodiscard]] const std::deque<Run>& history() const { return history_; }
  [[nodiscard]] Inputs tried() const;
  [[nodiscard]] double seconds() const;  // of all its runs

  void forget_last() { history_.pop_back(); }

  const Run& run_anew(Stage stage, const Case& test);
  // From the history if the case is there.
  const Run& run_once(Stage stage, const Case& test);
  // The same, but a case that is not there gets little time: for when one has been out of time.
  Run run_briefly(Stage stage, const Case& test);
  // Do four more runs of its case all go as it did?
  bool repeats(const Run& first, bool (*alike)(const Run&, const Run&));
  // A new trial of the same solution. Nothing if it cannot be seen that way.
  std::optional<Trial> through(Lens lens);

  const Problem& problem;

 private:
  Runner& runner_;
  Progress progress_;
  std::deque<Run> history_;
};

// Looks for a smaller case with the same verdict, within a budget of runs. Only a wrong answer or a
// crash is shrunk: any other failure is slow to repeat.
const Run& shrink(Trial& trial, const Run& failure);

// A hint is a courtesy: what goes wrong in looking for one changes no verdict.
auto if_found(const auto& hint) -> decltype(hint()) {
  try {
    return hint();
  } catch (const Error&) {
    return {};
  }
}

}  // namespace cardgame::check
