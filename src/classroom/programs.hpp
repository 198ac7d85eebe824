// Which of a student's files make one program.
#pragma once

#include "classroom/classroom.hpp"

namespace cardgame::classroom {

// The paths of the files that `join_programs` reads. None for a student with one file.
std::vector<std::string> files_to_join(const Student& student);

// Gives each source the files that it needs. A file that only serves another is then no solution of
// its own. `text_of` gives nothing for a file that cannot be read.
void join_programs(Student& student,
                   const std::function<std::optional<std::string>(const std::string&)>& text_of);

}  // namespace cardgame::classroom
