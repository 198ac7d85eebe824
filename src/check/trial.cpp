#include "check/trial.hpp"

namespace cardgame::check {

const Run* Trial::run_until(Stage stage, const Suite& suite, const Predicate& stops) {
  const auto run_of = [&](std::size_t index, const Outcome& outcome) {
    return Run{outcome, suite.deals[index], suite.answers[index]};
  };
  if (progress_) progress_(stage, 0, suite.deals.size());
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

const Run& Trial::run_once(Stage stage, const Deal& deal) {
  for (const Run& run : history_) {
    if (run.deal == deal) return run;
  }
  return *run_until(stage, std::vector{deal}, [](const Run&) { return true; });
}

Run Trial::run_briefly(Stage stage, const Deal& deal) {
  std::optional<Trial> brief = tried().contains(deal) ? std::nullopt : through(Lens::brief);
  return (brief ? *brief : *this).run_once(stage, deal);
}

bool Trial::repeats(const Run& first, bool (*alike)(const Run&, const Run&)) {
  Suite again(game, {});
  while (again.deals.size() < 4) again.put_first(first.deal, first.expected);
  const auto differs = [&](const Run& run) { return !alike(first, run); };
  return run_until(Stage::repeating, again, differs) == nullptr;
}

std::optional<Trial> Trial::through(Lens lens) {
  if (progress_) progress_(Stage::inspecting, 0, 0);
  Runner* runner = runner_.through(lens);
  return runner == nullptr ? std::nullopt
                           : std::optional<Trial>(std::in_place, game, *runner, progress_);
}

DealSet Trial::tried() const {
  DealSet deals;
  for (const Run& run : history_) deals.insert(run.deal);
  return deals;
}

}  // namespace cardgame::check
