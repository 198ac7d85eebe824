// A check in the page, as a conversation: each reply is the report, or what the page must do next.
#pragma once

#include <optional>

#include "games/game.hpp"
#include "text/json.hpp"

namespace cardgame::web {

// With `own`, only that deal is run.
Json start_check(const Json& request, const std::optional<Deal>& own);

// With the results of the jobs that the last reply asked for. Each language has its own check.
Json continue_check(const Json& request);

}  // namespace cardgame::web
