// Adding work to a class that is still in memory, before that work is checked.
#pragma once

#include "classroom/mark_book.hpp"

namespace cardgame::classroom {

// All sources must have been read. A student whose files are as they were keeps their results.
Changes add_late_work(std::vector<Student>& students, std::vector<Student> late);

}  // namespace cardgame::classroom
