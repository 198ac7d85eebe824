// What is said about any game, around the game's own explanation.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace cardgame {

std::vector<Section> explain(const Game& game, const Deal& deal, const BestGame& best,
                             std::string_view method, Translator say);

// The first of the best choices. The game must not be over.
const Choice& best_choice(const Position& position);

// A player's result beside the best, and the first step that lost something.
std::vector<std::string> review(const Game& game, const Deal& deal, const Moves& steps,
                                Translator say);

}  // namespace cardgame
