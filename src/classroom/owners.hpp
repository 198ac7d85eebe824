// Whose late work is.
#pragma once

#include "classroom/roster.hpp"

namespace cardgame::classroom {

// Those who are in a class already.
struct Enrolled {
  languages::Phrases problems;                     // see `is_nameless`
  std::map<std::string, std::string> solutions{};  // by student: the path of the one that counts

  // Like main.c, or like the hw3.c that others have in their folders.
  [[nodiscard]] bool names_nobody(std::string_view path) const;
};

// Of work that is added to a class: the student whose file or folder it is. Empty if that is for
// `make_roster` to say, as of a folder of several students. `whole_path` starts as high as it can.
std::string owner_of(const Listed& work, std::string_view whole_path, const Enrolled& earlier);

// Throws Error for a folder of late work that could be one student's as well as several's.
void require_clear_owners(const Roster& late, const Enrolled& earlier);

}  // namespace cardgame::classroom
