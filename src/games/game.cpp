#include "games/game.hpp"

#include <algorithm>

#include "games/n_plus_one/parts.hpp"
#include "games/two_piles/parts.hpp"
#include "text/unicode.hpp"

namespace cardgame {

const std::vector<Game>& all_games() {
  static const std::vector<Game> games{two_piles::game(), n_plus_one::game()};
  return games;
}

const Game& find_game(std::string_view name) {
  std::string known;
  for (const Game& game : all_games()) {
    const auto& aliases = game.aliases;
    if (game.name == name || std::find(aliases.begin(), aliases.end(), name) != aliases.end()) {
      return game;
    }
    known += (known.empty() ? "" : ", ") + std::string(game.name);
    for (const std::string_view alias : aliases) known += ", " + std::string(alias);
  }
  throw text::error("usage.game", text::printable(name, 40), known);
}

std::string Game::message_id(std::string_view suffix) const {
  return std::string(name) + "." + std::string(suffix);
}

const Family* Game::family(std::string_view family_name) const {
  for (const Family& one : dealer.families) {
    if (one.name == family_name) return &one;
  }
  return nullptr;
}

text::Reader Game::reader(text::ByteSource source, text::ReadMode mode, Limits limits) const {
  const auto validate = [this, limits](const Deal& deal) { solver.validate(deal, limits); };
  return {std::move(source), shape, validate, mode};
}

}  // namespace cardgame
