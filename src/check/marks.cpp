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
void run_deals_passed_over(Trial& trial, const auto& deals, std::size_t below) {
  const DealSet tried = trial.tried();
  std::vector<Deal> left;
  std::copy_if(deals.begin(), deals.end(), std::back_inserter(left),
               [&](const Deal& deal) { return deal.size() < below && !tried.contains(deal); });
  trial.run_until(Stage::testing, left, fails);
}

// A failure that another seed or shrinking has found plays no part, as it would not on a judge.
int partial_marks(Trial& trial, const DealSet& marked) {
  const auto fails_up_to = [&](std::size_t size) {
    return std::any_of(trial.history().begin(), trial.history().end(), [&](const Run& run) {
      return fails(run) && run.deal.size() <= size && marked.contains(run.deal);
    });
  };
  const auto& marks = trial.game.limits.marks;
  int score = 0;
  for (const auto& [size, points] : std::span(marks).first(marks.size() - 1)) {
    if (!fails_up_to(size)) run_deals_passed_over(trial, marked, size + 1);
    // A short suite may not reach that size.
    if (fails_up_to(size) || marked.empty() || marked.rbegin()->size() < size) break;
    score = points;
  }
  return score;
}

}  // namespace

void give_marks(Trial& plain, const Suite& suite, Report& report) {
  if (const auto& marks = plain.game.limits.marks; !marks.empty())
    report.score =
        report.verdict == Verdict::AC ? marks.back().points : partial_marks(plain, suite.marked);
  if (report.verdict != Verdict::AC)
    run_deals_passed_over(plain, suite.deals, smallest_failing_size(plain));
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
}

}  // namespace cardgame::check
