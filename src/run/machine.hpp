// The command line as a host. All the files of one call share it: the sandbox, the pool, and where
// the toolchains are.
#pragma once

#include <map>
#include <mutex>

#include "judge/host.hpp"
#include "judge/judge.hpp"
#include "run/pool.hpp"
#include "run/sandbox.hpp"

namespace cardgame::run {

class Machine : public judge::Host {
 public:
  Machine(Sandbox chosen, std::size_t jobs) : sandbox(std::move(chosen)), pool(jobs) {}

  // Nothing if its program is not on the PATH. Throws MachineError if it is there and fails.
  std::optional<languages::Installation> locate(const languages::Toolchain& toolchain);

  std::unique_ptr<judge::Workspace> workspace(const languages::Toolchain& toolchain) override;
  void do_all(const std::vector<std::function<void()>>& tasks) override;

  const Sandbox sandbox;
  Pool pool;

 private:
  std::mutex mutex_;
  std::map<std::string, languages::Installation> located_;
};

// check_by_command.cpp: `command` is a shell's, in which {} is the file.
// Throws Error if the file cannot be read, and MachineError.
check::Report check_by_command(const Problem& problem, const judge::Task& task,
                               const fs::path& file, std::string_view command,
                               const judge::Options& options, Machine& machine);

}  // namespace cardgame::run
