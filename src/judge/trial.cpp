#include "judge/trial.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace cardgame::judge {

const Run* Trial::run_until(const char* stage, std::span<const Deal> deals,
                            const Predicate& stops) {
  std::vector<std::optional<Run>> runs(deals.size());
  // Deals are handed out in order, so all those before one that halts the workers are finished.
  const auto run_from = [&](std::size_t first) {
    std::atomic<std::size_t> next = first;
    std::atomic<bool> halted = false;
    const auto work = [&](std::size_t worker) {
      try {
        for (std::size_t index = 0; !halted && (index = next++) < deals.size();) {
          if (worker == 0) progress_(stage, index + 1, deals.size());
          const Run& run = runs[index].emplace(program_.run(workers_[worker], deals[index]));
          if (run.verdict == Verdict::TLE || stops(run)) halted = true;
        }
      } catch (...) {
        halted = true;
        throw;
      }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t worker = 1; worker < std::min(workers_.size(), deals.size() - first);
         ++worker) {
      helpers.push_back(std::async(std::launch::async, work, worker));
    }
    work(0);
    for (auto& helper : helpers) helper.get();
  };

  for (std::size_t index = 0; index < deals.size(); ++index) {
    if (!runs[index]) run_from(index);
    if (runs[index]->verdict == Verdict::TLE) runs[index] = program_.run(workers_[0], deals[index]);
    const Run& run = history_.emplace_back(std::move(*runs[index]));
    if (stops(run)) return &run;
  }
  return nullptr;
}

}  // namespace cardgame::judge
