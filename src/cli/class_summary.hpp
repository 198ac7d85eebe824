// A class at a glance, for the terminal and the feedback's index.
#pragma once

#include "cli/checked.hpp"

namespace cardgame::cli {

Table class_table(const Game& game, const std::vector<Checked>& all, Reveal reveal, Translator say);
std::string totals(const std::vector<Checked>& all, Translator say);
// Each mistake with its count, the commonest first.
std::vector<std::pair<std::string, std::size_t>> tally(const std::vector<Checked>& all);

std::string summary_table(const Game& game, const std::vector<Checked>& all, Reveal reveal,
                          Translator say);

}  // namespace cardgame::cli
