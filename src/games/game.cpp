#include "games/game.hpp"

#include <algorithm>

#include "games/n_plus_one/parts.hpp"
#include "games/two_piles/parts.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame {

const std::vector<Game>& all_games() {
  static const std::vector<Game> games{two_piles::parts::game(), n_plus_one::parts::game()};
  return games;
}

const Game& find_game(std::string_view name) {
  for (const Game& game : all_games()) {
    if (game.called(name) != nullptr) return game;
  }
  throw text::error("usage.game", text::printable(name, 40), text::joined(all_game_names(), ", "));
}

std::vector<std::string_view> all_game_names() {
  std::vector<std::string_view> names;
  for (const Game& game : all_games()) {
    for (const JudgeName& one : game.names) names.push_back(one.word);
  }
  return names;
}

std::vector<Mistake> Mistakes::first_models() const {
  std::vector<Mistake> all = models();
  const auto same_id = [](const Mistake& a, const Mistake& b) { return a.id == b.id; };
  all.erase(std::unique(all.begin(), all.end(), same_id), all.end());
  return all;
}

const JudgeName* Game::called(std::string_view word) const {
  return find_by(names, &JudgeName::word, word);
}

std::string Game::message_id(std::string_view suffix) const {
  return std::string(name) + "." + std::string(suffix);
}

const Family* Game::family(std::string_view family_name) const {
  return find_by(dealer.families, &Family::name, family_name);
}

text::Reader Game::reader(text::ByteSource source, text::ReadMode mode, Limits enforced) const {
  const auto validate = [this, enforced](const Deal& deal) { solver.validate(deal, enforced); };
  return {std::move(source), shape, validate, mode};
}

}  // namespace cardgame
