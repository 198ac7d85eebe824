// Runs deals on several workers, and keeps the history that one worker alone would have made.
#pragma once

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "judge/program.hpp"

namespace cardgame::judge {

// `stage` is a message id that takes the two counts. It is called on the calling thread.
using Progress = std::function<void(const char* stage, std::size_t done, std::size_t total)>;

class Trial {
 public:
  using Predicate = std::function<bool(const Run&)>;

  Trial(const Program& program, std::deque<Worker>& workers, Progress progress)
      : program_(program), workers_(workers), progress_(std::move(progress)) {}

  // The first run, in the order of the deals, that `stops`; or null. It lives as long as the trial.
  // A deal that is out of time runs once more, alone, and that second run counts.
  const Run* run_until(const char* stage, std::span<const Deal> deals, const Predicate& stops);

  [[nodiscard]] const std::deque<Run>& history() const { return history_; }
  [[nodiscard]] const Program& program() const { return program_; }

 private:
  const Program& program_;
  std::deque<Worker>& workers_;
  Progress progress_;
  std::deque<Run> history_;
};

inline bool fails(const Run& run) { return run.verdict != Verdict::AC; }

}  // namespace cardgame::judge
