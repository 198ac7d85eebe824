// A feedback folder's files: a page for each student, and the teacher's two. None has a script.
#pragma once

#include "classroom/html.hpp"
#include "classroom/mark_book.hpp"

namespace cardgame::classroom {

// A student's page names no other student, and does not link to the index.
File page_for(const Problem& problem, const Student& student, Reveal reveal, Translator say);

// index.cpp: the marks, and then the index. That holds the whole mark book, so a later run can add
// to it.
std::vector<File> for_the_teacher(const Problem& problem, const MarkBook& book, Reveal reveal,
                                  Translator say);

// Of an index that is as it was written. The first of them left the rows to `csv`: without it, an
// entry has none.
MarkBook read_index(std::string_view index, std::string_view csv);

}  // namespace cardgame::classroom
