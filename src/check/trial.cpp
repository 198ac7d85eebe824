#include "check/trial.hpp"

namespace cardgame::check {

const Run* Trial::run_until(Stage stage, const Suite& suite, const Predicate& stops) {
  const auto run_of = [&](std::size_t index, const Outcome& outcome) {
    return Run{outcome, suite.deals[index], suite.answers[index]};
  };
  const std::vector<Outcome> outcomes =
      runner_.run(suite.deals, [&](std::size_t index, const Outcome& outcome) {
        if (progress_) progress_(stage, index + 1, suite.deals.size());
        return stops(run_of(index, outcome));
      });
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    history_.push_back(run_of(index, outcomes[index]));
  }
  return !outcomes.empty() && stops(history_.back()) ? &history_.back() : nullptr;
}

DealSet Trial::tried() const {
  DealSet deals;
  for (const Run& run : history_) deals.insert(run.deal);
  return deals;
}

}  // namespace cardgame::check
