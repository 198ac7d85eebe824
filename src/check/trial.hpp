// The runs of one solution in one style, in the order in which they were asked for.
#pragma once

#include <deque>

#include "check/suite.hpp"
#include "check/verdict.hpp"

namespace cardgame::check {

enum class Stage { compiling, testing, shrinking, repeating, diagnosing, inspecting };
using Progress = std::function<void(Stage, std::size_t done, std::size_t total)>;

class Trial {
 public:
  using Predicate = std::function<bool(const Run&)>;

  Trial(const Game& played, Runner& runner, Progress progress)
      : game(played), runner_(runner), progress_(std::move(progress)) {}

  // The first run that `stops`, or null. It lives as long as the trial.
  const Run* run_until(Stage stage, const Suite& suite, const Predicate& stops);
  const Run* run_until(Stage stage, std::vector<Deal> deals, const Predicate& stops) {
    return run_until(stage, Suite(game, std::move(deals)), stops);
  }

  [[nodiscard]] const std::deque<Run>& history() const { return history_; }
  [[nodiscard]] DealSet tried() const;

  // From the history if the deal is there.
  const Run& run_once(Stage stage, const Deal& deal);
  // The same, but a deal that is not there gets little time: for when one has been out of time.
  Run run_briefly(Stage stage, const Deal& deal);
  // Do four more runs of its deal all go as it did?
  bool repeats(const Run& first, bool (*alike)(const Run&, const Run&));
  // A new trial of the same solution. Nothing if it cannot be seen that way.
  std::optional<Trial> through(Lens lens);

  const Game& game;

 private:
  Runner& runner_;
  Progress progress_;
  std::deque<Run> history_;
};

}  // namespace cardgame::check
