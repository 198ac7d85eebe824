// The catalogue says what each family is.
#pragma once

#include "games/n_plus_one/parts.hpp"

namespace cardgame::n_plus_one::parts {

std::vector<int> in_order(std::size_t size);
std::vector<int> lasting_deck(std::size_t size, int eagerness, Random& random);

Deal shuffled(std::size_t size, Random& random);
Deal sorted(std::size_t size, Random& random);
Deal long_game(std::size_t size, Random& random);
Deal just_enough(std::size_t size, Random& random);
Deal just_short(std::size_t size, Random& random);
Deal few_coins(std::size_t size, Random& random);
Deal broken_run(std::size_t size, Random& random);
Deal free_pairs(std::size_t size, Random& random);
Deal dear_pairs(std::size_t size, Random& random);
Deal runs_dry(std::size_t size, Random& random);
Deal last_coins(std::size_t size, Random& random);

}  // namespace cardgame::n_plus_one::parts
