// The teacher's two files. The index holds the whole mark book, so a later run can add to it.
#pragma once

#include "classroom/html.hpp"
#include "classroom/mark_book.hpp"

namespace cardgame::classroom {

// The marks, and then the index.
std::vector<File> for_the_teacher(const Problem& problem, const MarkBook& book, Reveal reveal,
                                  Translator say);

// Of an index that is as it was written. The first of them left the rows to `csv`: without it, an
// entry has none.
MarkBook read_index(std::string_view index, std::string_view csv);

}  // namespace cardgame::classroom
