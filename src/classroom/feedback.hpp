// The page that is handed back to a student. It has no script.
#pragma once

#include "classroom/classroom.hpp"
#include "classroom/html.hpp"

namespace cardgame::classroom {

// It names no other student, and does not link to the index.
File page_for(const Problem& problem, const Student& student, Reveal reveal, Translator say);

}  // namespace cardgame::classroom
