// The page as a host. WebAssembly cannot wait for a worker, so it answers from the results that it
// has, and throws when it needs more. The page runs those jobs, and the judge starts over. It asks
// for the same things in the same order, so a log of the results is all that must be kept.
#pragma once

#include "judge/host.hpp"

namespace cardgame::web {

// Thrown, with what the page must do first.
struct Need {
  std::vector<judge::Job> jobs;
  std::size_t box;                           // which workspace
  std::map<std::string, std::string> files;  // that the page has yet to put there
};

class ReplayHost : public judge::Host {
 public:
  std::unique_ptr<judge::Workspace> workspace(const languages::Toolchain& toolchain) override;
  [[nodiscard]] check::HostLimits limits() const override {
    return {.is_slow = true,
            .has_other_layout = true,
            .has_fixed_tools = true,
            .lacks_gcc = true,
            .lacks_meters = true,
            .lacks_parsers = false,
            .compile_seconds = 180};
  }

  // For the first of the jobs that it needed. The page stops after one that ends oddly.
  void receive(const std::vector<judge::JobResult>& results);
  void rewind() { calls_ = workspaces_ = 0; }

 private:
  class Workspace;
  class Runner;

  const std::vector<judge::JobResult>& next_call();

  std::vector<std::vector<judge::JobResult>> log_;        // for each call of a tool or a runner
  std::vector<std::map<std::string, std::string>> sent_;  // the files of each workspace
  std::size_t calls_ = 0;
  std::size_t workspaces_ = 0;
};

}  // namespace cardgame::web
