#include "check/shrink.hpp"

namespace cardgame::check {
namespace {

// The budget counts runs, weighted by size, and not time: the result is the same on any machine.
constexpr std::size_t budget = 300;
std::size_t cost_of(const Deal& deal) { return 1 + deal.size() / 50; }

}  // namespace

const Run& shrink(Trial& trial, const Run& failure) {
  if (failure.verdict() != Verdict::WA && failure.verdict() != Verdict::RE) return failure;
  const Run* smallest = &failure;
  for (std::size_t spent = 0;;) {
    std::vector<Deal> candidates;
    DealSet tried = trial.tried();
    std::size_t planned = spent;
    for (Deal& deal : trial.game.dealer.smaller(smallest->deal)) {
      if (!is_smaller(deal, smallest->deal) || !tried.insert(deal).second) continue;
      if ((planned += cost_of(deal)) > budget) break;
      candidates.push_back(std::move(deal));
    }

    const std::size_t runs_before = trial.history().size();
    const Run* found = trial.run_until(Stage::shrinking, candidates, [&](const Run& run) {
      return run.verdict() == failure.verdict() || run.verdict() == Verdict::TLE;
    });
    if (found == nullptr || found->verdict() == Verdict::TLE) return *smallest;
    smallest = found;
    for (std::size_t index = runs_before; index < trial.history().size(); ++index) {
      spent += cost_of(trial.history()[index].deal);
    }
  }
}

}  // namespace cardgame::check
