// Whose late work is.
#pragma once

#include "classroom/roster.hpp"

namespace cardgame::classroom {

// Those who are in a class already.
class Enrolled {
 public:
  explicit Enrolled(languages::Phrases problem_names) : problems(std::move(problem_names)) {}

  void add(const std::string& student, std::string_view path_of_a_file);
  [[nodiscard]] const std::vector<std::string>& students() const { return students_; }
  // Like main.c, or like the hw3.c that others have in their folders.
  [[nodiscard]] bool names_nobody(std::string_view path) const;

  languages::Phrases problems;  // see `is_nameless`

 private:
  std::vector<std::string> students_;
  std::set<std::string> files_in_folders_;
};

// Of work that is added to a class: the student whose file or folder it is. Empty if that is for
// `make_roster` to say, as of a folder of several students. `whole_path` starts as high as it can.
std::string owner_of(const Listed& work, std::string_view whole_path, const Enrolled& earlier);

// Throws Error for a folder of late work that could be one student's as well as several's.
void require_clear_owners(const Roster& late, const Enrolled& earlier);

}  // namespace cardgame::classroom
