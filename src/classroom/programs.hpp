// Which files make one program.
#pragma once

#include "classroom/roster.hpp"

namespace cardgame::classroom {

// Gives nothing for a file that cannot be read.
using TextOf = std::function<std::optional<std::string>(const std::string& path)>;

// Gives each source the files that it needs. A file that only serves another is then no solution of
// its own, and "students" who are all parts of one program become one.
// It reads headers, and the sources that are waiting.
void join_programs(Roster& roster, const languages::Phrases& problems, const TextOf& text_of);

}  // namespace cardgame::classroom
