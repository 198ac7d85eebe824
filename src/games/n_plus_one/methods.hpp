// The methods for n + 1.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/n_plus_one/rules.hpp"

namespace cardgame::n_plus_one {

// exhaustive.cpp
std::vector<Move> exhaustive_moves(Deck deck);

// greedy.cpp: the price of the pair that the best game pays in each round, from the start of
// `round`, with this hand and deck.coin coins.
std::vector<std::uint8_t> greedy_prices(Deck deck, std::span<const int> hand, int round);
std::vector<Move> greedy_moves(Deck deck);

// library.cpp: the method that the options name.
int best_round(Deck deck, const Options& options = {});
std::vector<Move> best_moves(Deck deck, const Options& options = {});

}  // namespace cardgame::n_plus_one
