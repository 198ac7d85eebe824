// A row for each file, for programs and spreadsheets to read. One of each student's `counts`.
#pragma once

#include "classroom/classroom.hpp"

namespace cardgame::classroom {

std::string json_rows(const Classroom& classroom, const Student& student, Translator say);

std::string csv_header();
std::string csv_rows(const Classroom& classroom, const Student& student, Translator say);
std::string marks_csv(const Classroom& classroom, Translator say);

// Why a file has no report, in words that stand without its row.
std::string error_of(const Submission& submission, Translator say);

}  // namespace cardgame::classroom
