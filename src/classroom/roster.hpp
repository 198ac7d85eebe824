// Who is a student: from the files and folders that a teacher chose, to the class.
#pragma once

#include "classroom/classroom.hpp"

namespace cardgame::classroom {

// A file or a folder, as a host found it.
struct Listed {
  std::string path;
  bool is_folder = false;
  std::vector<Listed> inside{};
  bool is_page = false;          // of feedback
  std::optional<Error> fault{};  // why it could not be read
  bool is_hosts_own = false;     // a folder that this very run keeps its pages or its deals in
  std::string student{};         // of what was chosen: whose it is, if that is known already
};

struct Roster {
  std::vector<Student> students;      // as they were chosen, or those of one folder by name
  std::vector<std::string> left_out;  // files in no known language that have no row
  bool is_one_class = false;          // they are all that one folder holds
  std::string folder{};               // in which they all lie
  std::string name{};                 // of that folder, should it turn out to be one student's
};

// One folder is a class, in which each folder and each loose file is a student. Of several things
// chosen, each is a student. With `any_file`, every file is taken for a source.
// Throws Error if there is nobody.
Roster make_roster(const std::vector<Listed>& chosen, bool any_file = false);

// Gives nothing for a file that cannot be read.
using TextOf = std::function<std::optional<std::string>(const std::string& path)>;

// programs.cpp: gives each source the files that it needs. A file that only serves another is then
// no solution of its own, and "students" who are all parts of one program become one. It reads
// headers, and the sources that are waiting.
void join_programs(Roster& roster, const languages::Phrases& problems, const TextOf& text_of);

}  // namespace cardgame::classroom
