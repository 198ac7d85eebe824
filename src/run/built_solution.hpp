// From a user's file, which is never changed, to runners in a sandbox.
#pragma once

#include "check/check.hpp"
#include "run/machine.hpp"
#include "run/process_runner.hpp"

namespace cardgame::run {

class BuiltSolution {
 public:
  // `source` must outlive it. Throws MachineError.
  BuiltSolution(const Game& game, const languages::Toolchain& toolchain, std::string_view source,
                const std::string& extension, check::RunLimits limits, Machine& machine);
  // A shell command, in which {} is the file.
  BuiltSolution(const Game& game, std::string command, const fs::path& file,
                check::RunLimits limits, Machine& machine);

  // Without the runner of the other style, if one is `forced`.
  check::Solution runners(std::optional<Style> forced);

  SolutionFolder folder;
  languages::Build build;

 private:
  void add_runners(const Game& game, const languages::Toolchain& toolchain, check::RunLimits limits,
                   Pool& pool);

  std::function<std::optional<languages::Executable>(Style, check::Lens)> rebuild_;
  std::optional<ProcessRunner> program_;
  std::optional<ProcessRunner> function_;
  bool needs_no_main_ = false;
};

}  // namespace cardgame::run
