// A generator in Python, drafted from the examples alone. It cannot know the constraints, so its
// inputs are guesses.
#pragma once

#include "folder/examples/table.hpp"

namespace cardgame::folder {

inline constexpr const char* draft_file = "generator.py";

// The same examples give the same inputs, in whichever language its comments are.
std::string draft(const Examples& examples, Translator say);

// It keeps a list free of repeats, which is often only chance in the examples.
bool assumes_no_repeats(std::string_view generator);

// It has the comment that a draft starts with.
bool is_marked_as_guess(std::string_view generator);

}  // namespace cardgame::folder
