// Rules that all the examples keep, as Python that draws more arguments like theirs.
#pragma once

#include "folder/examples/table.hpp"

namespace cardgame::folder {

// Assignments to each of the `names`. They may call the helpers of draft.cpp.
std::vector<std::string> lines_that_draw(const Examples& examples,
                                         const std::vector<std::string>& names);

}  // namespace cardgame::folder
