// The moves that `verify` reads: the JSON of `solve --moves --json`, or words.
#pragma once

#include <optional>
#include <string>

#include "games/game.hpp"

namespace cardgame::cli {

struct MovesFile {
  Moves moves;
  std::optional<Score> answer;  // the result that the file claims
};

// Throws InputError.
MovesFile read_moves_file(const Game& game, text::ByteSource source);

}  // namespace cardgame::cli
