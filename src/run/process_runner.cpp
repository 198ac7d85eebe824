#include "run/process_runner.hpp"

#include <algorithm>
#include <utility>

namespace cardgame::run {

using check::Fault;

constexpr int most_warm_let_downs = 3;

std::vector<check::Outcome> ProcessRunner::run(std::span<const Deal> deals,
                                               const check::Stop& stops) {
  std::vector<check::Outcome> outcomes;
  for (std::size_t started = 0; outcomes.size() < deals.size();) {
    const std::size_t index = outcomes.size();
    if (launch_.executable.too_large) finished_[index] = {};  // so it cannot be started
    if (const auto result = finished_.extract(index)) {
      const auto stops_here = [&](const check::Outcome& outcome) { return stops(index, outcome); };
      outcomes.push_back(settle(deals[index], result.mapped(), stops_here));
      if (stops(index, outcomes.back())) break;
      continue;
    }
    // Work behind a failure is likely to be thrown away, and may fail as slowly.
    const auto failed = [](const auto& entry) { return !entry.second.result.succeeded(); };
    const bool goes_on = started < deals.size() &&
                         std::none_of(finished_.begin(), finished_.end(), failed) && has_run_cold_;
    Pool::Slot slot = busy_.empty() ? pool_.take() : goes_on ? pool_.try_take() : nullptr;
    if (!slot) {
      finish_one();
      continue;
    }
    start(deals[started], started, std::move(slot));
    ++started;
  }
  finish_all();
  finished_.clear();
  return outcomes;
}

check::Runner* ProcessRunner::through(check::Lens lens) {
  if (lenses_.contains(lens)) return lenses_[lens].get();
  Launch launch = lens == check::Lens::prints ? launch_.showing() : launch_;
  if (lens != check::Lens::prints) {
    const auto executable = rebuild_ ? rebuild_(lens) : std::nullopt;
    if (!executable) return nullptr;
    launch.executable = *executable;
    launch.limits = {launch.limits.seconds * 4,
                     launch.limits.memory * 4};  // such a build is slower
  }
  return (lenses_[lens] = std::make_unique<ProcessRunner>(launch, folder_, pool_)).get();
}

// The first deal runs alone and cold. It is often the last, and shows that the program can start.
void ProcessRunner::start(const Deal& deal, std::size_t index, Pool::Slot slot) {
  const bool warm =
      has_run_cold_ && warm_let_downs_ < most_warm_let_downs && launch_.can_be_warm(deal);
  Worker& worker = idle_worker(warm);
  worker.start(launch_.job_for(deal, warm));
  busy_.push_back({&worker, index, warm, std::move(slot)});
}

Worker& ProcessRunner::idle_worker(bool warm) {
  std::deque<Worker>& workers = warm ? warm_workers_ : cold_workers_;
  for (Worker& worker : workers) {
    const auto uses_it = [&](const Busy& busy) { return busy.worker == &worker; };
    if (std::none_of(busy_.begin(), busy_.end(), uses_it)) return worker;
  }
  return workers.emplace_back(folder_, false);
}

void ProcessRunner::finish_one() {
  std::vector<Worker*> workers;
  for (const Busy& busy : busy_) workers.push_back(busy.worker);
  const auto done = busy_.begin() + static_cast<std::ptrdiff_t>(Worker::wait_for_any(workers));
  finished_[done->index] = {done->worker->finish(), done->warm};
  busy_.erase(done);
  has_run_cold_ = true;
}

void ProcessRunner::finish_all() {
  while (!busy_.empty()) finish_one();
}

check::Outcome ProcessRunner::run_again(const Deal& deal, bool alone) {
  finish_all();
  const Pool::Slot slot = alone ? pool_.take_all() : pool_.take();
  return launch_.outcome_of(idle_worker(false).run(launch_.job_for(deal, false)));
}

check::Outcome ProcessRunner::settle(const Deal& deal, const Finished& run,
                                     const std::function<bool(const check::Outcome&)>& stops) {
  check::Outcome outcome;
  if (!run.warm || run.result.succeeded()) outcome = launch_.outcome_of(run.result);
  if (run.warm && (!run.result.succeeded() || stops(outcome))) {
    const check::Outcome warm = std::exchange(outcome, run_again(deal, false));
    const bool agrees =
        run.result.succeeded() ? warm.answer == outcome.answer : outcome.failure.has_value();
    if (!agrees) ++warm_let_downs_;
  }
  return outcome.has(Fault::time) || outcome.has(Fault::idle) ? run_again(deal, true) : outcome;
}

}  // namespace cardgame::run
