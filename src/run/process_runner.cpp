#include "run/process_runner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cardgame::run {

using check::Fault;
using check::Outcome;

constexpr int most_warm_let_downs = 3;
constexpr std::size_t sample_size = 3;  // a new process costs as much as fifty warm cases
constexpr std::size_t least_size_to_foresee = 500;  // below that, its start is most of a run

std::vector<Outcome> ProcessRunner::run(std::span<const Case> cases, const check::Stop& stops) {
  folder_.offer_input_file(launch_.offers_input_file);
  try {
    if (!warm_has_lied_) {
      std::vector<Outcome> outcomes = run_in_order(cases, stops, true);
      compare_with_new_processes(cases, outcomes);
      if (!warm_has_lied_) return outcomes;
    }
    return run_in_order(cases, stops, false);
  } catch (...) {
    cancel_all();  // their slots may be needed while this runner lives on
    throw;
  }
}

std::vector<Outcome> ProcessRunner::run_in_order(std::span<const Case> cases,
                                                 const check::Stop& stops, bool may_be_warm) {
  waiting_.clear();
  finished_.clear();
  taken_warm_.clear();
  for (std::size_t index = 0; index < cases.size(); ++index) waiting_.insert(waiting_.end(), index);
  std::vector<Outcome> outcomes;
  while (outcomes.size() < cases.size()) {
    const std::size_t index = outcomes.size();
    if (const auto run = finished_.extract(index)) {
      outcomes.push_back(settle(cases[index], index, run.mapped(), stops));
      if (stops(index, outcomes.back())) break;
    } else if (Pool::Slot slot = waiting_.empty() ? nullptr : slot_for(cases[*waiting_.begin()])) {
      const std::size_t next = waiting_.extract(waiting_.begin()).value();
      const Turn turn{.warm = may_be_warm && has_run_cold_ &&
                              warm_let_downs_ < most_warm_let_downs &&
                              launch_.can_be_warm(cases[next]),
                      .alone = slot.get_deleter().count == pool_.size};
      Worker& worker = idle_worker(turn.warm);
      worker.start(launch_.job_for(cases[next], turn.warm));
      busy_.push_back({&worker, next, turn, std::move(slot)});
    } else {
      finish_one();
    }
  }
  if (!outcomes.empty() && outcomes.back().failure) cancel_all();  // they may fail as slowly
  finish_all();
  return outcomes;
}

void ProcessRunner::compare_with_new_processes(std::span<const Case> cases,
                                               std::span<const Outcome> warm) {
  const std::vector<std::size_t> taken = taken_warm_;
  if (taken.empty()) return;
  Inputs examples;
  for (const Case& one : launch_.problem.examples()) examples.insert(one.input);
  // A few cases cannot tell much, so the sample waits for a call that has many.
  const bool samples = taken.size() > 10 * sample_size && !std::exchange(has_sampled_, true);
  Cases again;
  std::vector<std::string> answers;
  for (std::size_t place = 0; place < taken.size(); ++place) {
    const Case& test = cases[taken[place]];
    const bool is_sampled =
        samples && (taken.size() - 1 - place) % (taken.size() / sample_size + 1) == 0;
    if (!is_sampled && !examples.contains(test.input)) continue;
    again.push_back(test);
    answers.push_back(warm[taken[place]].answer);
  }
  const auto differs = [&](std::size_t index, const Outcome& cold) {
    return warm_has_lied_ |= cold.failure || cold.answer != answers[index];
  };
  run_in_order(again, differs, false);
}

Outcome ProcessRunner::settle(const Case& test, std::size_t index, const Finished& run,
                              const check::Stop& stops) {
  const bool succeeded = run.result.succeeded();
  Outcome outcome = succeeded || !run.turn.warm ? launch_.outcome_of(test, run.result) : Outcome{};
  bool was_alone = run.turn.alone;
  if (run.turn.warm && succeeded && !stops(index, outcome)) {
    taken_warm_.push_back(index);
  } else if (run.turn.warm) {
    was_alone = run.result.ending == Ending::time || pool_.size == 1;
    const Outcome warm = std::exchange(outcome, run_again(test, was_alone));
    if (!succeeded && !outcome.failure) ++warm_let_downs_;
    if (succeeded && (outcome.failure || outcome.answer != warm.answer)) warm_has_lied_ = true;
  } else {
    largest_ = std::max(largest_, {test.size, outcome.seconds});
  }
  return outcome.has(Fault::time) && !was_alone ? run_again(test, true) : outcome;
}

Outcome ProcessRunner::run_again(const Case& test, bool alone) {
  if (alone) cancel_all();
  finish_all();
  const Pool::Slot slot = pool_.take(alone ? pool_.size : 1);
  Worker& worker = idle_worker(false);
  worker.start(launch_.job_for(test, false));
  return launch_.outcome_of(test, worker.finish());
}

// If its time grows with the square of the size.
bool ProcessRunner::may_run_out_of_time(const Case& test) const {
  const auto [size, seconds] = largest_;
  return size >= least_size_to_foresee &&
         seconds * std::pow(1.0 * test.size / size, 2) > launch_.limits.seconds;
}

// Null if a run must finish first. A run that is likely to be out of time gets the whole pool at
// once, and so needs no second one.
Pool::Slot ProcessRunner::slot_for(const Case& test) {
  if (busy_.empty()) {
    if (may_run_out_of_time(test)) return pool_.take(pool_.size);
    // The first case is often the last, and shows that the program can start.
    Pool::Slot all = has_run_cold_ ? nullptr : pool_.try_take(pool_.size);
    return all ? std::move(all) : pool_.take();
  }
  // Work behind a failure is likely to be thrown away, and may fail as slowly.
  const auto failed = [](const auto& entry) { return !entry.second.result.succeeded(); };
  const bool waits = !has_run_cold_ || may_run_out_of_time(test) ||
                     std::any_of(finished_.begin(), finished_.end(), failed);
  return waits ? nullptr : pool_.try_take();
}

Worker& ProcessRunner::idle_worker(bool warm) {
  std::list<Worker>& workers = warm ? warm_workers_ : cold_workers_;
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
  finished_[done->index] = {done->worker->finish(), done->turn};
  busy_.erase(done);
  has_run_cold_ = true;
}

void ProcessRunner::finish_all() {
  while (!busy_.empty()) finish_one();
}

// Their cases wait again.
void ProcessRunner::cancel_all() {
  for (const Busy& busy : busy_) {
    (busy.turn.warm ? warm_workers_ : cold_workers_).remove_if([&](const Worker& worker) {
      return &worker == busy.worker;
    });
    waiting_.insert(busy.index);
  }
  busy_.clear();
}

}  // namespace cardgame::run
