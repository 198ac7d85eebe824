#include "judge/shrink.hpp"

#include "judge/suite.hpp"

namespace cardgame::judge {
namespace {

// The budget counts runs, weighted by size, and not time: the result is the same on any machine.
constexpr std::size_t budget = 300;
std::size_t cost_of(const Deal& deal) { return 1 + deal.size() / 50; }

}  // namespace

const Run& shrink(Trial& trial, const Run& failure) {
  if (failure.verdict != Verdict::WA && failure.verdict != Verdict::RE) return failure;
  DealSet tried;
  for (const Run& run : trial.history()) tried.insert(run.deal);

  const Run* smallest = &failure;
  for (std::size_t spent = 0;;) {
    std::vector<Deal> candidates;
    DealSet listed;
    std::size_t planned = spent;
    for (Deal& deal : trial.program().game.dealer.smaller(smallest->deal)) {
      if (!is_smaller(deal, smallest->deal) || tried.contains(deal)) continue;
      if (!listed.insert(deal).second) continue;
      if ((planned += cost_of(deal)) > budget) break;
      candidates.push_back(std::move(deal));
    }

    const std::size_t runs_before = trial.history().size();
    const Run* found = trial.run_until("stage.shrinking", candidates, [&](const Run& run) {
      return run.verdict == failure.verdict || run.verdict == Verdict::TLE;
    });
    if (found == nullptr || found->verdict == Verdict::TLE) return *smallest;
    smallest = found;
    for (std::size_t index = runs_before; index < trial.history().size(); ++index) {
      tried.insert(trial.history()[index].deal);
      spent += cost_of(trial.history()[index].deal);
    }
  }
}

}  // namespace cardgame::judge
