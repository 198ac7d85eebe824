// The capped frontier: exact, in O(N) memory, and near O(N) time on a shuffled deal.
// It gives up, with no result, once it has looked at `budget` states. Neither pile may be empty.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/two_piles/rules.hpp"

namespace cardgame::two_piles {

std::optional<Score> frontier_score(Piles piles, std::uint64_t budget, const Options& options);
std::optional<std::vector<Move>> frontier_moves(Piles piles, std::uint64_t budget,
                                                const Options& options);

}  // namespace cardgame::two_piles
