#include "run/process_runner.hpp"

#include <algorithm>

namespace cardgame::run {

using check::Fault;

std::vector<check::Outcome> ProcessRunner::run(std::span<const Deal> deals,
                                               const check::Stop& stops) {
  std::vector<check::Outcome> outcomes;
  for (std::size_t started = 0; outcomes.size() < deals.size();) {
    const std::size_t index = outcomes.size();
    if (launch_.executable.too_large) finished_[index] = {};  // so it cannot be started
    if (const auto result = finished_.extract(index)) {
      outcomes.push_back(settle(deals[index], result.mapped()));
      if (stops(index, outcomes.back())) break;
      continue;
    }
    // Work behind a failure is likely to be thrown away, and may fail as slowly.
    const auto failed = [](const auto& entry) { return !entry.second.succeeded(); };
    const bool goes_on =
        started < deals.size() && std::none_of(finished_.begin(), finished_.end(), failed);
    Pool::Slot slot = busy_.empty() ? pool_.take() : goes_on ? pool_.try_take() : nullptr;
    if (!slot) {
      finish_one();
      continue;
    }
    Worker& worker = idle_worker();
    worker.start(launch_.job_for(deals[started], launch_.can_be_quick(deals[started])));
    busy_.push_back({&worker, started++, std::move(slot)});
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

Worker& ProcessRunner::idle_worker() {
  for (Worker& worker : workers_) {
    const auto uses_it = [&](const Busy& busy) { return busy.worker == &worker; };
    if (std::none_of(busy_.begin(), busy_.end(), uses_it)) return worker;
  }
  return workers_.emplace_back(folder_, false);
}

void ProcessRunner::finish_one() {
  std::vector<Worker*> workers;
  for (const Busy& busy : busy_) workers.push_back(busy.worker);
  const auto done = busy_.begin() + static_cast<std::ptrdiff_t>(Worker::wait_for_any(workers));
  finished_[done->index] = done->worker->finish();
  busy_.erase(done);
}

void ProcessRunner::finish_all() {
  while (!busy_.empty()) finish_one();
}

check::Outcome ProcessRunner::settle(const Deal& deal, const JobResult& result) {
  check::Outcome outcome = launch_.outcome_of(result);
  const bool out_of_time = outcome.has(Fault::time) || outcome.has(Fault::idle);
  if (!out_of_time && !(outcome.has(Fault::stack) && launch_.can_be_quick(deal))) return outcome;
  finish_all();
  const Pool::Slot everything = pool_.take_all();
  return launch_.outcome_of(idle_worker().run(launch_.job_for(deal, false)));
}

}  // namespace cardgame::run
