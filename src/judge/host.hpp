// All that the judge asks of the command line or the page. A host runs tools and solutions, says
// what happened, and declares what it cannot do.
#pragma once

#include <memory>

#include "judge/launch.hpp"

namespace cardgame::judge {

class Workspace : public languages::Workspace {
 public:
  Workspace(languages::Installation installed, check::HostLimits limits)
      : tools(std::move(installed)), host_limits(limits) {}

  using languages::Workspace::run;
  // A command is run once: its files have not changed when it is asked for again.
  languages::ToolRun run(const Arguments& arguments, const Arguments& ahead) final;
  // All that a tool prints. Nothing if it fails.
  std::string output_of(const Arguments& arguments);

  // It has no lenses, and must not outlive the workspace.
  virtual std::unique_ptr<check::Runner> runner(const Launch& launch) = 0;
  // For a problem's own programs. Several threads may call it at once.
  virtual std::vector<JobResult> run_all(const std::vector<Job>& jobs) {
    return mapped(jobs, [&](const Job& job) { return perform({job})[0]; });
  }
  // The same for a brief job that a solution's runs wait for, so it waits for none of them.
  virtual JobResult run_at_once(const Job& job) { return run_all({job})[0]; }
  // By name, where a host can give them.
  virtual std::map<std::string, std::string> files() { return {}; }
  // Throws MachineError if the host has no room left, which makes anything fail.
  virtual void require_room(bool /*known_to_be_full*/) const {}

  const languages::Installation tools;
  const check::HostLimits host_limits;

 private:
  // The results of the first job, and of any others for which the host has an idle core.
  virtual std::vector<JobResult> perform(const std::vector<Job>& tools) = 0;

  [[nodiscard]] Job job_for(const Arguments& command) const;

  std::map<Arguments, JobResult> results_;
};

class Host {
 public:
  virtual ~Host() = default;
  [[nodiscard]] virtual check::HostLimits limits() const { return {}; }
  // Throws MachineError if the toolchain is not there.
  virtual std::unique_ptr<Workspace> workspace(const languages::Toolchain& toolchain) = 0;
  // In any order, and at once where it can. Throws what the first of them that fails throws.
  virtual void do_all(const std::vector<std::function<void()>>& tasks) {
    for (const auto& task : tasks) task();
  }
};

}  // namespace cardgame::judge
