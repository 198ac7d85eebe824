// Runs deals on as many workers as the pool allows. The outcomes are those that one worker alone
// would have given, with a new process for each deal.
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

  // Small deals may run warm. One that fails or `stops` there runs again in a new process, and one
  // that is out of time runs again alone. The last run counts.
  std::vector<check::Outcome> run(std::span<const Deal> deals, const check::Stop& stops) override;
  Runner* through(check::Lens lens) override;

 private:
  struct Busy {
    Worker* worker;
    std::size_t index;
    bool warm;
    Pool::Slot slot;
  };
  struct Finished {
    JobResult result;
    bool warm = false;
  };

  void start(const Deal& deal, std::size_t index, Pool::Slot slot);
  Worker& idle_worker(bool warm);
  void finish_one();
  void finish_all();
  check::Outcome run_again(const Deal& deal, bool alone);
  check::Outcome settle(const Deal& deal, const Finished& run,
                        const std::function<bool(const check::Outcome&)>& stops);

  Launch launch_;
  SolutionFolder& folder_;
  Pool& pool_;
  Rebuild rebuild_;
  std::map<check::Lens, std::unique_ptr<ProcessRunner>> lenses_;
  std::deque<Worker> cold_workers_;
  std::deque<Worker> warm_workers_;
  std::vector<Busy> busy_;
  std::map<std::size_t, Finished> finished_;  // by the index of the deal
  bool has_run_cold_ = false;
  int warm_let_downs_ = 0;
};

}  // namespace cardgame::run
