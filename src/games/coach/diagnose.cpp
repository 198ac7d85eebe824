// Names a solution's mistakes, but only on evidence. docs/mistakes.md says what that takes.
#include <algorithm>
#include <utility>

#include "games/coach/problems.hpp"
#include "text/strings.hpp"

namespace cardgame {
namespace {

using check::Fault;
using check::Run;
using check::Stage;
using check::Trial;
using check::Verdict;
using Names = std::vector<std::string>;

constexpr std::size_t deals_of_each_kind = 20;
constexpr std::size_t pool_size = 3000;

// One or two mistakes, switched on together.
struct Model {
  Names ids;
  unsigned rules;
};

// Single mistakes come first.
std::vector<Model> all_models(const std::vector<Mistake>& mistakes) {
  auto models = mapped(mistakes, [](const Mistake& one) {
    return Model{{std::string(one.id)}, one.rules};
  });
  for (auto first = mistakes.begin(); first != mistakes.end(); ++first) {
    for (auto second = first + 1; second != mistakes.end(); ++second) {
      if (first->id == second->id) continue;
      models.push_back(
          {{std::string(first->id), std::string(second->id)}, first->rules | second->rules});
    }
  }
  return models;
}

class ModelSearch {
 public:
  ModelSearch(const Game& game, Trial& trial, Random& random, std::size_t confirming_deals)
      : trial_(trial), game_(game), random_(random), confirming_deals_(confirming_deals) {}

  Names find() {
    for (drop_refuted(); !models_.empty(); drop_refuted()) {
      const Model& leader = models_.front();
      const auto refutes = [&](const Run& run) {
        return !predicts(leader, run, deal_of(run.test));
      };
      if (trial_.run_until(Stage::diagnosing, cases_of(game_, telling_deals()), refutes) ==
          nullptr) {
        drop_refuted();
        return agreed_names();
      }
    }
    return {};
  }

 private:
  [[nodiscard]] Score answer(const Model& model, const Deal& deal) const {
    return game_.mistakes.answer(deal, model.rules);
  }

  [[nodiscard]] bool predicts(const Model& model, const Run& run, const Deal& deal) const {
    return !run.failure && run.number() == answer(model, deal);
  }

  void drop_refuted() {
    for (; runs_seen_ < trial_.history().size(); ++runs_seen_) {
      const Run& run = trial_.history()[runs_seen_];
      if (models_.empty() || run.test.size > game_.dealer.judge_size) continue;
      const Deal deal = deal_of(run.test);
      std::erase_if(models_, [&](const Model& model) { return !predicts(model, run, deal); });
    }
  }

  // A slip that shares the model's failures shows itself where many mistakes go their own ways.
  [[nodiscard]] bool is_delicate(const Deal& deal) const {
    std::set<Score> answers;
    for (const Mistake& mistake : mistakes_)
      answers.insert(game_.mistakes.answer(deal, mistake.rules));
    return answers.size() > 3;
  }

  // Deals on which the leading model is wrong, delicate ones on which it is right, some that tell
  // it from each rival, and then any, as many as the language can afford.
  std::vector<Deal> telling_deals() {
    std::vector<Deal> pool = fresh_small_deals(game_, random_, pool_size, trial_.tried());
    std::vector<Deal> chosen;
    const auto choose = [&](std::size_t count, const auto& wanted) {
      for (auto deal = pool.begin(); deal != pool.end() && count > 0; ++deal) {
        if (deal->fields.empty() || !wanted(*deal)) continue;
        chosen.push_back(std::exchange(*deal, {}));
        --count;
      }
    };
    const Model& leader = models_.front();
    const auto wrong = [&](const Deal& deal) { return answer(leader, deal) != game_.best(deal); };
    choose(deals_of_each_kind, wrong);
    choose(deals_of_each_kind, [&](const Deal& deal) { return !wrong(deal) && is_delicate(deal); });
    choose(2 * deals_of_each_kind - chosen.size(), std::not_fn(wrong));
    for (const Model& rival : std::span(models_).subspan(1)) {
      const auto differs = [&](const Deal& deal) {
        return answer(rival, deal) != answer(leader, deal);
      };
      if (std::none_of(chosen.begin(), chosen.end(), differs)) choose(2, differs);
    }
    choose(std::max(confirming_deals_, chosen.size()) - chosen.size(),
           [](const Deal&) { return true; });
    return chosen;
  }

  // What all the surviving models with the fewest mistakes have in common.
  [[nodiscard]] Names agreed_names() const {
    Names names = models_.front().ids;
    for (const Model& model : models_) {
      if (model.ids.size() > models_.front().ids.size()) break;
      std::erase_if(names, [&](const auto& name) { return !text::is_among(name, model.ids); });
    }
    return names;
  }

  Trial& trial_;
  const Game& game_;
  Random& random_;
  std::size_t confirming_deals_;
  std::vector<Mistake> mistakes_ = game_.mistakes.models();
  std::vector<Model> models_ = all_models(mistakes_);
  std::size_t runs_seen_ = 0;
};

bool is_negative(const std::string& output) {
  return output == "-inf" || output == "-Infinity" ||
         (output.size() > 1 && output[0] == '-' && output[1] != '0' &&
          output.find_first_not_of("0123456789", 1) == std::string::npos);
}

// A marker is one fixed value. An overflow gives many, and `return -1` is never right.
bool leaks_a_marker(Trial& trial, const Run& failure) {
  if (!is_negative(failure.answer)) return false;
  const auto other_value = [&](const Run& run) {
    return is_negative(run.answer) && run.answer != failure.answer;
  };
  trial.run_until(Stage::diagnosing,
                  trial.problem.small_cases(3 * deals_of_each_kind, trial.tried()), other_value);
  Inputs marked;
  Inputs right;
  for (const Run& run : trial.history()) {
    if (other_value(run)) return false;
    if (run.answer == failure.answer) marked.insert(run.test.input);
    if (!fails(run)) right.insert(run.test.input);
  }
  return marked.size() >= 3 && right.size() >= 3;
}

// A search that keeps its games runs out of memory first.
bool is_too_much(const Game& game, Trial& trial, const Deal& deal) {
  try {
    const Verdict verdict = trial.run_briefly(Stage::diagnosing, case_of(game, deal)).verdict();
    return verdict == Verdict::TLE || verdict == Verdict::MLE;
  } catch (const check::HostsLimit& limit) {
    return limit.fault == Fault::memory;
  }
}

bool shows(const SlowMistake& mistake, const Game& game, Trial& trial) {
  const auto any_too_much = [&](const std::vector<Deal>& deals) {
    return std::any_of(deals.begin(), deals.end(),
                       [&](const Deal& deal) { return is_too_much(game, trial, deal); });
  };
  return any_too_much(mistake.slow) && !any_too_much(mistake.quick);
}

Names slow_mistakes(const Game& game, Trial& trial, const Run& failure) {
  // Sleeping, or passing a limit on a deal no larger than the examples, is some other fault.
  if (failure.has(Fault::idle) || trial.problem.brief().is_tiny(failure.test)) return {};
  for (const SlowMistake& mistake : game.mistakes.slow()) {
    if (shows(mistake, game, trial)) return {std::string(mistake.id)};
  }
  return {};
}

bool needs_new_method(const Game& game, const Names& names) {
  const auto does = [&](const auto& mistake) {
    return mistake.needs_new_method && std::count(names.begin(), names.end(), mistake.id) > 0;
  };
  const std::vector<Mistake> models = game.mistakes.first_models();
  const std::vector<SlowMistake> slow = game.mistakes.slow();
  return std::any_of(models.begin(), models.end(), does) ||
         std::any_of(slow.begin(), slow.end(), does);
}

}  // namespace

check::Findings diagnose(const Game& game, Trial& trial, const Run& failure,
                         std::size_t confirming_deals) {
  using check::Fix;
  Names names;
  if (failure.verdict() == Verdict::TLE || failure.verdict() == Verdict::MLE) {
    names = slow_mistakes(game, trial, failure);
  } else if (failure.verdict() == Verdict::WA) {
    if (leaks_a_marker(trial, failure))
      return {
          {.rank = check::Rank::resemblance, .mistakes = {"marker-leaks"}, .fix = Fix::general}};
    Random random(~judges_seed);
    names = ModelSearch(game, trial, random, confirming_deals).find();
  }
  return {{.rank = check::Rank::behaviour,
           .mistakes = names,
           .fix = needs_new_method(game, names) ? Fix::new_method : Fix::exact}};
}

check::Findings look_ahead(const Game& game, Trial& trial) {
  constexpr std::size_t small_deals = 40;
  for (const SlowMistake& mistake : game.mistakes.slow()) {
    if (!mistake.needs_new_method || !shows(mistake, game, trial)) continue;
    // A loop that never ends on some deals would look the same, but on tiny ones too.
    Random random(~judges_seed);
    const std::vector<Deal> small = fresh_small_deals(game, random, small_deals, trial.tried());
    const auto is_stuck = [&](const Deal& deal) {
      return 8 * deal.size() <= mistake.slow[0].size() && is_too_much(game, trial, deal);
    };
    if (std::none_of(small.begin(), small.end(), is_stuck))
      return {{.slowness = {{mistake.slow[0].size(), !mistake.is_cured_by_a_memo}}}};
  }
  return {};
}

}  // namespace cardgame
