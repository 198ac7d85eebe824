#pragma once

#include "games/tutor.hpp"

namespace cardgame::two_piles::tables {

// Words for a list that the solution takes for a pile, and that is sorted, is the other pile, was
// filled wrongly or is read one place off. Its table may then follow rightly from the wrong cards,
// and no cell is to blame.
std::optional<Message> altered_pile(const Traced& run);

}  // namespace cardgame::two_piles::tables
