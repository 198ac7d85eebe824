// Checks one solution: build it, run the suite, shrink the first failure, and name the mistake.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/trial.hpp"

namespace cardgame::judge {

struct CheckOptions {
  Sandbox sandbox;
  std::vector<Deal> suite;
  std::uint64_t seed = 1;
  std::size_t jobs = 1;
  std::optional<std::string> command;  // a shell command, in which {} is the file
  std::optional<Style> style;
  std::optional<double> seconds;
  std::optional<std::int64_t> megabytes;
  Progress progress;
};

struct Report {
  std::string language;
  Style style = Style::program;
  RunLimits limits{};
  Verdict verdict = Verdict::AC;
  std::size_t cases = 0;  // deals of the suite, up to the first that failed
  double peak_seconds = 0;
  std::int64_t peak_memory = 0;
  std::optional<Run> counterexample;
  bool repeats = true;
  std::vector<std::string> mistakes;
  std::vector<Error> notes;
  std::string messages;  // from the compiler, or the standard error of a crash
};

// Throws Error if the file cannot be read or is in no known language, and MachineError.
Report check(const Game& game, const fs::path& file, const CheckOptions& options);

}  // namespace cardgame::judge
