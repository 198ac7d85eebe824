#include "games/explanation.hpp"

#include <algorithm>
#include <utility>

#include "text/items.hpp"

namespace cardgame {
namespace {

constexpr std::size_t most_moves_shown = 36;

Section wrong_ideas(const Game& game, const Deal& deal, Score answer, Translator say) {
  Section section{say("explain.wrong-ideas"), {}};
  if (deal.size() > game.dealer.judge_size) {  // a model may take quadratic time
    section.paragraphs.push_back(say("explain.ideas-not-tried", game.dealer.judge_size));
    return section;
  }
  for (const Mistake& mistake : game.mistakes.first_models()) {
    const Score wrong = game.mistakes.answer(deal, mistake.rules);
    if (wrong == answer || mistake.shows_nearly_always) continue;
    section.paragraphs.push_back(say("explain.wrong-idea", mistake_text(mistake.id, "title", say),
                                     mistake_text(mistake.id, "idea", say), wrong, answer,
                                     mistake_text(mistake.id, "why", say)));
  }
  if (section.paragraphs.empty()) section.paragraphs.push_back(say("explain.ideas-agree"));
  return section;
}

// A step that was typed in another order, or two at once, is among no choices.
std::string label_of(const Position& position, const std::string& step) {
  const Choice* choice = find_by(position.choices, &Choice::step, step);
  return choice != nullptr ? choice->label : step;
}

}  // namespace

std::vector<Section> explain(const Game& game, const Deal& deal, const BestGame& best,
                             std::string_view method, Translator say) {
  const std::string summary = game.teacher.summarize(deal, say);
  std::vector<Section> sections{
      {say(game.message_id("title")), {summary, say(game.message_id("answer"), best.answer)}}};
  if (!best.moves.empty()) {
    sections.push_back({say("explain.best-game"),
                        {},
                        game.teacher.describe(deal, best.moves, most_moves_shown, say)});
  }
  for (Section& section : game.teacher.explain(deal, best, method, say)) {
    sections.push_back(std::move(section));
  }
  sections.push_back(wrong_ideas(game, deal, best.answer, say));
  return sections;
}

const Choice& best_choice(const Position& position) {
  return *std::max_element(position.choices.begin(), position.choices.end(),
                           [](const Choice& a, const Choice& b) { return a.best < b.best; });
}

std::vector<std::string> review(const Game& game, const Deal& deal, const Moves& steps,
                                Translator say) {
  const auto after = [&](std::size_t count) {
    return game.teacher.position(deal, Moves(steps.data(), steps.data() + count), say);
  };
  const Score best = after(0).best;
  const Position last = after(steps.size());
  std::vector<std::string> lines{say(game.message_id("result"), last.result, best)};
  if (last.best == best) {
    lines.push_back(say(last.choices.empty() ? "play.perfect" : "play.nothing-lost"));
    return lines;
  }
  // The best result never rises, so the first loss can be found by halving.
  std::size_t good = 0;
  for (std::size_t bad = steps.size(); good + 1 < bad;) {
    const std::size_t middle = (good + bad) / 2;
    (after(middle).best == best ? good : bad) = middle;
  }
  const Position before = after(good);
  lines.push_back(say("play.first-loss", good + 1, label_of(before, steps[good]), before.status,
                      best, after(good + 1).best, best_choice(before).label));
  return lines;
}

}  // namespace cardgame
