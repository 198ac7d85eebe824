// A row for each solution, for programs to read.
#pragma once

#include "cli/checked.hpp"

namespace cardgame::cli {

std::string json_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say);
std::string csv_header();
std::string csv_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say);

}  // namespace cardgame::cli
