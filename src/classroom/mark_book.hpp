// The marks of a class as its feedback keeps them, and how a later run adds to them.
#pragma once

#include "classroom/summary.hpp"

namespace cardgame::classroom {

// All that the index and the CSV say of a student. It outlasts their reports and their files.
struct Entry {
  Standing standing;
  std::string several;             // see `one_of_several`
  std::vector<std::string> cells;  // see `cells_of`
  std::string rows;                // of the CSV
  std::string class_id{};       // tells the class's folder, if they were checked as a part of one
  std::string place{};          // tells the folder in which their own folder or file lay
  std::string work{};           // a fingerprint of their sources
  std::string outdated_work{};  // those that later work has replaced, one after another
  std::string failing_input{};  // see `failing_input_of`
  std::string problem_version{};
  bool has_page = true;

  [[nodiscard]] const std::string& name() const { return standing.name; }
  [[nodiscard]] std::string cell(std::string_view column) const;  // of the CSV's row that counts
  [[nodiscard]] bool is_of_one_deal() const;  // and so has a verdict, but is no mark
};

using MarkBook = std::vector<Entry>;

Entry entry_of(const Classroom& classroom, const Student& student, Reveal reveal, Translator say);

// By students' names.
struct Changes {
  std::vector<std::string> added{};
  std::vector<std::string> replaced{};  // with both marks, where they differ
  std::vector<std::string> spared{};    // they could not be judged this time
  std::vector<std::string> outdated{};  // later work from another folder had replaced this
  std::vector<std::string> removed{};
  std::vector<std::string> stale{};  // see `marked_before`
  std::size_t kept = 0;              // of those who were not checked
};
// Those who were marked on another version of the problem.
std::vector<std::string> marked_before(const MarkBook& book, const Problem& problem);
std::vector<std::string> lines_of(const Changes& changes, Translator say);

// A student who is in both is replaced, unless that would trade a mark for none, or late work for
// the old. `class_id` is that of the folder if all of it was checked. If it is the class's, those
// who have left are removed. Drops from `checked` the entries that it does not take.
Changes add_to(MarkBook& book, MarkBook& checked, const std::string& class_id);

// late_work.cpp: the same for a class that is still in memory, before that work is checked.
// All sources must have been read. A student whose files are as they were keeps their results.
Changes add_late_work(std::vector<Student>& students, std::vector<Student> late);

}  // namespace cardgame::classroom
