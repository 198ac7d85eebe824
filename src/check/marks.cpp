#include "check/marks.hpp"

#include <algorithm>
#include <map>

namespace cardgame::check {
namespace {

std::size_t smallest_failing_size(const Trial& trial) {
  std::size_t size = SIZE_MAX;
  for (const Run& run : trial.history()) {
    if (fails(run)) size = std::min(size, run.deal.size());
  }
  return size;
}

// There are some when a deal has been run out of turn, as --watch does.
void run_deals_passed_over(Trial& trial, const Suite& suite) {
  const std::size_t failing = smallest_failing_size(trial);
  if (failing == SIZE_MAX) return;
  const DealSet tried = trial.tried();
  std::vector<Deal> left;
  std::copy_if(suite.deals.begin(), suite.deals.end(), std::back_inserter(left),
               [&](const Deal& deal) { return deal.size() < failing && !tried.contains(deal); });
  trial.run_until(Stage::testing, left, fails);
}

}  // namespace

void give_marks(Trial& plain, const Suite& suite, Report& report) {
  run_deals_passed_over(plain, suite);
  const std::size_t failing = smallest_failing_size(plain);
  std::map<std::size_t, double> seconds;
  for (const Run& run : plain.history()) {
    const std::size_t size = run.deal.size();
    if (size >= failing) continue;
    seconds[size] = std::max(seconds[size], run.seconds);
    ++report.passed_deals;
  }
  if (!seconds.empty()) report.passed_up_to = seconds.rbegin()->first;
  if (report.verdict == Verdict::TLE)
    report.growth.assign(std::prev(seconds.end(), std::min<std::ptrdiff_t>(3, std::ssize(seconds))),
                         seconds.end());
  for (const auto& [size, points] : plain.game.limits.marks) {
    report.score = report.verdict == Verdict::AC || report.passed_up_to >= size
                       ? points
                       : report.score.value_or(0);
  }
}

}  // namespace cardgame::check
