// A row for each file, for programs and spreadsheets to read. One of each student's `counts`.
#pragma once

#include "classroom/classroom.hpp"

namespace cardgame::classroom {

std::string json_rows(const Classroom& classroom, const Student& student, Translator say);

std::string csv_header();
std::string csv_rows(const Classroom& classroom, const Student& student, Translator say);
std::string marks_csv(const Classroom& classroom, Translator say);

// From a CSV that this or an earlier release wrote. The columns that it lacks are left blank.
std::string csv_rows_in(std::string_view csv, const std::string& student);
std::string cell_in(std::string_view row, std::string_view column);  // with any quotes

// Why a file has no report, in words that stand without its row.
std::string error_of(const Submission& submission, Translator say);

}  // namespace cardgame::classroom
