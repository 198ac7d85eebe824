// Runs each deal in a process of its own, on as many workers as the pool allows. The outcomes are
// those that one worker alone would have given.
#pragma once

#include <deque>

#include "run/launch.hpp"
#include "run/pool.hpp"
#include "run/worker.hpp"

namespace cardgame::run {

class ProcessRunner : public check::Runner {
 public:
  using Rebuild = std::function<std::optional<languages::Executable>(check::Lens)>;

  ProcessRunner(Launch launch, SolutionFolder& folder, Pool& pool, Rebuild rebuild = {})
      : launch_(std::move(launch)), folder_(folder), pool_(pool), rebuild_(std::move(rebuild)) {}

  // A deal that is out of time runs once more, alone, and that second run counts.
  std::vector<check::Outcome> run(std::span<const Deal> deals, const check::Stop& stops) override;
  Runner* through(check::Lens lens) override;

 private:
  struct Busy {
    Worker* worker;
    std::size_t index;
    Pool::Slot slot;
  };

  Worker& idle_worker();
  void finish_one();
  void finish_all();
  check::Outcome settle(const Deal& deal, const JobResult& result);

  Launch launch_;
  SolutionFolder& folder_;
  Pool& pool_;
  Rebuild rebuild_;
  std::map<check::Lens, std::unique_ptr<ProcessRunner>> lenses_;
  std::deque<Worker> workers_;
  std::vector<Busy> busy_;
  std::map<std::size_t, JobResult> finished_;  // by the index of the deal
};

}  // namespace cardgame::run
