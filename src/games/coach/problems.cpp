#include "games/coach/problems.hpp"

#include <charconv>

#include "text/items.hpp"
#include "text/json.hpp"

namespace cardgame {
namespace {

using check::Findings;
using check::Run;

constexpr std::size_t most_moves_shown = 24;

Traced traced(const Run* run) {
  return {deal_of(run->test), *run->trace, run->number(), fails(*run)};
}

class GameCoach : public check::Coach {
 public:
  explicit GameCoach(const Game& game) : game_(game) {}

  Findings diagnose(check::Trial& trial, const Run& failure,
                    std::size_t confirming) const override {
    return cardgame::diagnose(game_, trial, failure, confirming);
  }

  Findings look_ahead(check::Trial& trial) const override {
    return cardgame::look_ahead(game_, trial);
  }

  [[nodiscard]] Cases traceable_cases() const override {
    Random random(~judges_seed);
    const auto draw = [&](std::size_t size) {
      return case_of(game_, game_.dealer.play_deal(size, random));
    };
    std::size_t size = 32 - 32 % game_.shape.size_step;
    while (draw(size).is_too_large_to_trace()) size -= game_.shape.size_step;
    Cases cases(200);
    for (Case& one : cases) one = draw(size);
    return cases;
  }

  [[nodiscard]] Cases study_cases() const override {
    return tutor_.study_deals != nullptr ? cases_of(game_, tutor_.study_deals()) : Cases();
  }

  [[nodiscard]] Findings sight(const check::TracedRuns& runs) const override {
    if (tutor_.sight == nullptr) return {};
    for (const Run* run : runs) {
      if (const std::optional<Sighting> seen = tutor_.sight(traced(run)))
        return {{check::Rank::seen, {seen->mistake}, {seen->evidence}, seen->line}};
    }
    return {};
  }

  [[nodiscard]] Findings review(const check::TracedRuns& runs) const override {
    if (tutor_.review == nullptr) return {};
    const std::vector<Traced> all = mapped(runs, traced);
    const auto table = tutor_.review(all[0], std::span(all).subspan(1));
    return {{.rank = check::Rank::table,
             .line = table && table->pointer ? table->pointer->line : std::nullopt,
             .table = table}};
  }

  [[nodiscard]] std::vector<const Problem*> relatives() const override {
    std::vector<const Problem*> others;
    for (const Game& other : all_games()) {
      if (&other != &game_) others.push_back(&problem_of(other));
    }
    return others;
  }

  // No game gives a negative result: that is a marker.
  [[nodiscard]] std::optional<check::Miss> miss(const Run& run, Translator say) const override {
    if (run.verdict() != check::Verdict::WA || run.number().value_or(-1) < 0) return std::nullopt;
    if (game_.teacher.parting != nullptr)
      return {{game_.teacher.parting(deal_of(run.test), *run.number(), say), true}};
    const bool is_high = *run.number() > std::stoll(run.test.expected);
    return {{say(is_high ? "report.too-high" : "report.too-low")}};
  }

  [[nodiscard]] Section best_game(const Case& one, Translator say) const override {
    const Deal deal = deal_of(one);
    const auto [answer, moves] = game_.solver.best_game(deal, {});
    if (moves.empty()) return {};
    return {say("explain.best-game"),
            {say(game_.message_id("answer"), answer)},
            game_.teacher.describe(deal, moves, most_moves_shown, say)};
  }

  [[nodiscard]] WorkedMethod method(const Case& one, bool is_forward,
                                    Translator say) const override {
    const bool is_small = !one.is_too_large_to_trace();
    WorkedMethod method =
        game_.teacher.method(is_small ? deal_of(one) : game_.dealer.examples()[0], is_forward, say);
    std::vector<std::string>& words = method.working.paragraphs;
    if (!is_small) words.insert(words.begin(), say("report.on-example"));
    return method;
  }

  [[nodiscard]] std::optional<Picture> picture(const Case& one, Translator say) const override {
    const Deal deal = deal_of(one);
    // No card shows a deal's single numbers. Its summary starts with them.
    const std::string summary = game_.shape.numbers() > 0 ? game_.teacher.summarize(deal, say) : "";
    return Picture{summary.substr(0, summary.find('\n')),
                   game_.teacher.position(deal, {}, say).zones};
  }

  [[nodiscard]] std::optional<Companion> companion(const Case& one, const trace::Trace& trace,
                                                   Translator say) const override {
    if (tutor_.companion == nullptr) return std::nullopt;
    return tutor_.companion(deal_of(one), trace, say);
  }

 private:
  const Game& game_;
  const Tutor& tutor_ = game_.tutor;
};

class GameProblem : public Problem {
 public:
  explicit GameProblem(const Game& game) : game_(game) {
    for (const Field& field : game.shape.fields)
      brief_.signature.parameters.push_back(
          {std::string(field.name), {.depth = field.is_list ? 1 : 0}});
  }

  [[nodiscard]] const Brief& brief() const override { return brief_; }
  [[nodiscard]] const Cases& examples() const override { return examples_; }
  [[nodiscard]] Suite suite(const Draw& draw) const override { return make_suite(game_, draw); }

  [[nodiscard]] Cases small_cases(std::size_t most, const Inputs& tried) const override {
    Random random(~judges_seed);
    return cases_of(game_, fresh_small_deals(game_, random, most, tried));
  }

  [[nodiscard]] Case shrunk(const Case& failure, Shrinking& solution) const override {
    Case smallest = failure;
    for (std::size_t budget = 300;;) {
      const Cases candidates = smaller(smallest, budget, solution.tried());
      const std::optional<std::size_t> found = solution.first_failing(candidates);
      if (!found) return smallest;
      for (std::size_t index = 0; index <= *found; ++index)
        budget -= cost_of(candidates[index].size);
      smallest = candidates[*found];
    }
  }

  [[nodiscard]] std::optional<Message> limit_broken_by(const Case& one) const override {
    try {
      game_.solver.validate(deal_of(one), Limits::judge);
      return std::nullopt;
    } catch (const Error& reason) {
      return reason;
    }
  }

  [[nodiscard]] Ruling rule_on(const Case& one, std::string_view answer) const override {
    return {answer == one.expected};
  }

  [[nodiscard]] Json as_json(const Case& one) const override {
    return {{"deal", json_of(game_.shape, deal_of(one))}, {"expected", std::stoll(one.expected)}};
  }

  [[nodiscard]] const check::Coach* coach() const override { return &coach_; }

 private:
  // The boldest come first, and they cost no more than `budget` together.
  [[nodiscard]] Cases smaller(const Case& one, std::size_t budget, const Inputs& tried) const {
    const Deal larger = deal_of(one);
    std::vector<Deal> deals;
    for (Deal& deal : game_.dealer.smaller(larger)) {
      if (!is_smaller(deal, larger) || std::count(deals.begin(), deals.end(), deal) > 0 ||
          tried.contains(plain_form(game_.shape, deal))) {
        continue;
      }
      if (cost_of(deal.size()) > budget) break;
      budget -= cost_of(deal.size());
      deals.push_back(std::move(deal));
    }
    return cases_of(game_, deals);
  }

  const Game& game_;
  const GameCoach coach_{game_};
  const Cases examples_ = cases_of(game_, game_.dealer.examples());
  Brief brief_{.title = Message(game_.message_id("title")),
               .source = Message(game_.message_id("source")),
               .rules = Message(game_.message_id("rules")),
               .names = game_.names,
               .limits = game_.limits,
               .largest_size = game_.dealer.judge_size,
               .tiny_size = examples_[0].size + 1};
};

}  // namespace

const Problem& problem_of(const Game& game) {
  static const std::deque<GameProblem> problems(all_games().begin(), all_games().end());
  return problems[&game - all_games().data()];
}

Case case_of(const Game& game, const Deal& deal) {
  return {plain_form(game.shape, deal), argument_form(game.shape, deal),
          std::to_string(game.best(deal)), deal.size()};
}

Cases cases_of(const Game& game, std::span<const Deal> deals) {
  return mapped(deals, [&](const Deal& deal) { return case_of(game, deal); });
}

// The text is our own, so this needs none of the reader's care.
Deal deal_of(const Case& one) {
  Deal deal;
  bool is_in_list = false;
  const char* const end = one.arguments.data() + one.arguments.size();
  for (const char* at = one.arguments.data(); at < end; ++at) {
    if (*at == ' ' || *at == ',') continue;
    if (!is_in_list) deal.fields.emplace_back();
    if (*at == '[' || *at == ']') {
      is_in_list = *at == '[';
    } else {
      at = std::from_chars(at, end, deal.fields.back().emplace_back()).ptr - 1;
    }
  }
  return deal;
}

}  // namespace cardgame
