// Runs cases on as many workers as the pool allows. The outcomes are those that one worker alone
// would have given, with a new process for each case.
#pragma once

#include <list>
#include <set>

#include "judge/launch.hpp"
#include "run/pool.hpp"
#include "run/worker.hpp"

namespace cardgame::run {

class ProcessRunner : public check::Runner {
 public:
  ProcessRunner(judge::Launch launch, SolutionFolder& folder, Pool& pool)
      : launch_(std::move(launch)), folder_(folder), pool_(pool) {}

  // Small cases may run warm. One that fails or `stops` there runs again in a new process, as do
  // the examples and a sample of the rest. If any differs, all run again, and none warm.
  // A time-out counts only in a run that had the whole pool.
  std::vector<check::Outcome> run(std::span<const Case> cases, const check::Stop& stops) override;

 private:
  struct Turn {
    bool warm = false;
    bool alone = false;
  };
  struct Busy {
    Worker* worker;
    std::size_t index;
    Turn turn;
    Pool::Slot slot;
  };
  struct Finished {
    JobResult result;
    Turn turn;
  };

  std::vector<check::Outcome> run_in_order(std::span<const Case> cases, const check::Stop& stops,
                                           bool may_be_warm);
  void compare_with_new_processes(std::span<const Case> cases,
                                  std::span<const check::Outcome> warm);
  check::Outcome settle(const Case& test, std::size_t index, const Finished& run,
                        const check::Stop& stops);
  check::Outcome run_again(const Case& test, bool alone);
  [[nodiscard]] bool may_run_out_of_time(const Case& test) const;
  Pool::Slot slot_for(const Case& test);
  Worker& idle_worker(bool warm);
  void finish_one();
  void finish_all();
  void cancel_all();

  judge::Launch launch_;
  SolutionFolder& folder_;
  Pool& pool_;
  std::list<Worker> cold_workers_;
  std::list<Worker> warm_workers_;
  // These go by the index of the case.
  std::set<std::size_t> waiting_;
  std::vector<Busy> busy_;
  std::map<std::size_t, Finished> finished_;
  std::vector<std::size_t> taken_warm_;

  bool has_run_cold_ = false;
  bool has_sampled_ = false;
  bool warm_has_lied_ = false;
  int warm_let_downs_ = 0;                  // it gave up on a case that a new process passed
  std::pair<std::size_t, double> largest_;  // the size and the seconds of a cold run
};

}  // namespace cardgame::run
