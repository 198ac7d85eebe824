#include "check/diagnose.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace cardgame::check {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t deals_of_each_kind = 20;
constexpr std::size_t pool_size = 3000;
// The suite runs smallest first, so a failure at this size means that small deals all passed.
constexpr std::size_t large_deal = 100;

// One or two mistakes, switched on together.
struct Model {
  Names ids;
  unsigned rules;
};

// Single mistakes come first.
std::vector<Model> all_models(const Game& game) {
  const std::vector<Mistake> mistakes = game.mistakes.models();
  std::vector<Model> models;
  models.reserve(mistakes.size() * mistakes.size());
  for (const Mistake& one : mistakes) models.push_back({{std::string(one.id)}, one.rules});
  for (auto first = mistakes.begin(); first != mistakes.end(); ++first) {
    for (auto second = first + 1; second != mistakes.end(); ++second) {
      if (first->id == second->id) continue;
      models.push_back(
          {{std::string(first->id), std::string(second->id)}, first->rules | second->rules});
    }
  }
  return models;
}

std::vector<Deal> fresh_small_deals(const Trial& trial, Random& random, std::size_t count) {
  DealSet seen = trial.tried();
  std::vector<Deal> deals;
  while (deals.size() < count) {
    Deal deal = trial.game.dealer.small_deal(random);
    if (seen.insert(deal).second) deals.push_back(std::move(deal));
  }
  return deals;
}

class ModelSearch {
 public:
  ModelSearch(Trial& trial, Random& random, std::size_t confirming_deals)
      : trial_(trial),
        game_(trial.game),
        random_(random),
        confirming_deals_(confirming_deals),
        models_(all_models(game_)) {}

  Names find() {
    for (drop_refuted(); !models_.empty(); drop_refuted()) {
      const Model& leader = models_.front();
      const auto refutes = [&](const Run& run) { return !predicts(leader, run); };
      if (trial_.run_until(Stage::diagnosing, telling_deals(), refutes) == nullptr) {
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

  [[nodiscard]] bool predicts(const Model& model, const Run& run) const {
    return !run.failure && run.number() == answer(model, run.deal);
  }

  void drop_refuted() {
    for (; runs_seen_ < trial_.history().size(); ++runs_seen_) {
      const Run& run = trial_.history()[runs_seen_];
      if (run.deal.size() > game_.dealer.judge_size) continue;
      std::erase_if(models_, [&](const Model& model) { return !predicts(model, run); });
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
    std::vector<Deal> pool = fresh_small_deals(trial_, random_, pool_size);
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
      std::erase_if(names, [&](const std::string& name) {
        return std::find(model.ids.begin(), model.ids.end(), name) == model.ids.end();
      });
    }
    return names;
  }

  Trial& trial_;
  const Game& game_;
  Random& random_;
  std::size_t confirming_deals_;
  std::vector<Mistake> mistakes_ = game_.mistakes.models();
  std::vector<Model> models_;
  std::size_t runs_seen_ = 0;
};

bool ends_with_answer(const Run& run) {
  const std::string answer = std::to_string(run.expected);
  return !run.failure && run.answer.ends_with(answer);
}

// A negated answer, or a rare 10 for 0, ends with the answer too. So the extra text must be more
// than a sign, and must show on many deals.
bool prints_debug_output(Trial& trial, Random& random) {
  const auto& history = trial.history();
  if (!std::all_of(history.begin(), history.end(), ends_with_answer)) return false;
  const auto deals = fresh_small_deals(trial, random, 3 * deals_of_each_kind);
  if (trial.run_until(Stage::diagnosing, deals, std::not_fn(ends_with_answer)) != nullptr) {
    return false;
  }
  const auto with_text = std::count_if(history.begin(), history.end(), [](const Run& run) {
    return fails(run) && run.answer != "-" + std::to_string(run.expected);
  });
  return static_cast<std::size_t>(with_text) >= 2 * deals_of_each_kind;
}

bool is_negative(const std::string& output) {
  return output == "-inf" || output == "-Infinity" ||
         (output.size() > 1 && output[0] == '-' && output[1] != '0' &&
          output.find_first_not_of("0123456789", 1) == std::string::npos);
}

// A marker is one fixed value. An overflow gives many, and `return -1` is never right.
bool leaks_a_marker(Trial& trial, const Run& failure, Random& random) {
  if (!is_negative(failure.answer)) return false;
  const auto other_value = [&](const Run& run) {
    return is_negative(run.answer) && run.answer != failure.answer;
  };
  trial.run_until(Stage::diagnosing, fresh_small_deals(trial, random, 3 * deals_of_each_kind),
                  other_value);
  DealSet marked;
  DealSet right;
  for (const Run& run : trial.history()) {
    if (other_value(run)) return false;
    if (run.answer == failure.answer) marked.insert(run.deal);
    if (!fails(run)) right.insert(run.deal);
  }
  return marked.size() >= 3 && right.size() >= 3;
}

Names slow_mistakes(Trial& trial, const Run& failure) {
  const auto any_out_of_time = [&](const std::vector<Deal>& deals) {
    return std::any_of(deals.begin(), deals.end(), [&](const Deal& deal) {
      return trial.run_briefly(Stage::diagnosing, deal).verdict() == Verdict::TLE;
    });
  };
  // Sleeping, or looping on a deal no larger than the examples, is some other fault.
  const Game& game = trial.game;
  if (!failure.has(Fault::time) || is_tiny(game, failure.deal)) return {};
  for (const SlowMistake& mistake : game.mistakes.slow()) {
    if (any_out_of_time(mistake.slow) && !any_out_of_time(mistake.quick)) {
      return {std::string(mistake.id)};
    }
  }
  return {};
}

}  // namespace

bool is_tiny(const Game& game, const Deal& deal) {
  return deal.size() <= game.dealer.examples().front().size() + 1;
}

Diagnosis diagnose(Trial& trial, const Run& failure, Style style, const CheckOptions& options) {
  // Past the judges' size a right idea may fail, and a model would take too long.
  if (failure.deal.size() > trial.game.dealer.judge_size) return {};
  if (failure.verdict() == Verdict::TLE) return {slow_mistakes(trial, failure)};
  if (failure.has(Fault::stack) && failure.deal.size() >= large_deal)
    return {Names{"deep-recursion"}};
  if (failure.verdict() != Verdict::WA) return {};

  Random random(~judges_seed);  // these runs count for the marks too
  if (style == Style::program && prints_debug_output(trial, random)) return {Names{"debug-output"}};
  if (leaks_a_marker(trial, failure, random)) return {Names{"marker-leaks"}, true};
  return {ModelSearch(trial, random, options.confirming_deals).find()};
}

}  // namespace cardgame::check
