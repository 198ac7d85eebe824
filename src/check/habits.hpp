// Mistakes of programming that a trace shows, whatever the game.
#pragma once

#include "games/tutor.hpp"

namespace cardgame::check {

// Rows that are one list, or a list that a recursion takes cards from and does not put them back.
std::optional<Sighting> sight_sharing(const Traced& run);

// A recursion that does the same call again in full, beside a memo that it never writes.
std::optional<Sighting> sight_idle_memo(const Traced& run);

}  // namespace cardgame::check
