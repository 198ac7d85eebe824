// A game in mid-play as data, already translated. The terminal and the page each draw it.
#pragma once

#include <cstdint>

#include "text/sections.hpp"

namespace cardgame {

using Score = std::int64_t;

struct Choice {
  std::string step;   // its words in a file of moves
  std::string typed;  // the same in the player's language
  std::string label;
  Score best;       // the best final result after it
  std::string why;  // if it is the first of the best
};

struct Position {
  Score result = 0;  // so far
  Score best = 0;    // the best final result from here
  std::string status;
  std::vector<Zone> zones;
  std::vector<Choice> choices;  // none once the game is over
  std::size_t mark = 0;         // the data-step of the picture that shows this moment
};

}  // namespace cardgame
