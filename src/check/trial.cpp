#include "check/trial.hpp"

#include <array>
#include <map>

namespace cardgame::check {

namespace {

// Every run is kept, and one may print many times more than the right answer.
void cut_flood(Run& run) {
  for (std::string* text : {&run.answer, &run.output}) {
    text->resize(std::min(text->size(), 2 * run.test.expected.size() + std::size_t{mebibyte}));
    text->shrink_to_fit();
  }
}

}  // namespace

std::string name_of(Verdict verdict) {
  constexpr std::array names{"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "DIFF"};
  return names[static_cast<std::size_t>(verdict)];
}

Verdict Run::verdict() const {
  if (!failure) return ruling.accepts ? Verdict::AC : Verdict::WA;
  if (has(Fault::time) || has(Fault::idle)) return Verdict::TLE;
  if (has(Fault::memory)) return Verdict::MLE;
  if (has(Fault::output)) return Verdict::OLE;
  return has(Fault::no_function) ? Verdict::CE : Verdict::RE;
}

const Run* Trial::run_until(Stage stage, std::span<const Case> cases,
                            const std::function<bool(const Run&)>& stops) {
  // A ruling may take a run of a checker, and a runner asks more than once.
  std::map<std::pair<std::size_t, std::size_t>, Ruling> rulings;
  const auto run_of = [&](std::size_t index, const Outcome& outcome) {
    Run run{outcome, cases[index]};
    if (!run.failure) {
      const std::pair key(index, std::hash<std::string>()(run.answer));
      if (!rulings.contains(key)) rulings[key] = problem.rule_on(run.test, run.answer);
      run.ruling = rulings[key];
    }
    if (problem.brief().answers_in_text) cut_flood(run);
    return run;
  };
  if (progress_) progress_(stage, 0, cases.size());
  const std::vector<Outcome> outcomes =
      runner_.run(cases, [&](std::size_t index, const Outcome& outcome) {
        if (progress_) progress_(stage, index + 1, cases.size());
        return stops(run_of(index, outcome));
      });
  for (std::size_t index = 0; index < outcomes.size(); ++index)
    history_.push_back(run_of(index, outcomes[index]));
  return !outcomes.empty() && stops(history_.back()) ? &history_.back() : nullptr;
}

const Run& Trial::run_anew(Stage stage, const Case& test) {
  return *run_until(stage, {&test, 1}, [](const Run&) { return true; });
}

const Run& Trial::run_once(Stage stage, const Case& test) {
  for (const Run& run : history_) {
    if (run.test.input == test.input) return run;
  }
  return run_anew(stage, test);
}

Run Trial::run_briefly(Stage stage, const Case& test) {
  std::optional<Trial> brief = tried().contains(test.input) ? std::nullopt : through(Lens::brief);
  return (brief ? *brief : *this).run_once(stage, test);
}

bool Trial::repeats(const Run& first, bool (*alike)(const Run&, const Run&)) {
  const auto differs = [&](const Run& run) { return !alike(first, run); };
  return run_until(Stage::repeating, Cases(4, first.test), differs) == nullptr;
}

std::optional<Trial> Trial::through(Lens lens) {
  if (progress_) progress_(Stage::inspecting, 0, 0);
  Runner* runner = runner_.through(lens);
  return runner == nullptr ? std::nullopt
                           : std::optional<Trial>(std::in_place, problem, *runner, progress_);
}

double Trial::seconds() const {
  double all = 0;
  for (const Run& run : history_) all += run.seconds;
  return all;
}

Inputs Trial::tried() const {
  Inputs inputs;
  for (const Run& run : history_) inputs.insert(run.test.input);
  return inputs;
}

}  // namespace cardgame::check
