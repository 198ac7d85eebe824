#include "classroom/owners.hpp"

#include <algorithm>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

bool holds_a_source(const Listed& one) {
  return one.is_folder ? std::any_of(one.inside.begin(), one.inside.end(), holds_a_source)
                       : !source_extension(one.path).empty();
}

// Its work lies in main.c or src/, and nothing beside that could be another student's.
bool is_one_students(const Listed& folder, const Enrolled& earlier) {
  std::vector<const Listed*> work;
  for (const Listed& entry : folder.inside) {
    if (holds_a_source(entry)) work.push_back(&entry);
  }
  if (work.size() == 1) return earlier.names_nobody(work[0]->path);
  return !work.empty() && std::all_of(work.begin(), work.end(), [&](const Listed* entry) {
    return is_nameless(entry->path, earlier.problems);
  });
}

}  // namespace

bool Enrolled::names_nobody(std::string_view path) const {
  const std::string file = shown_name(last_part(path));
  return is_nameless(path, problems) ||
         std::any_of(solutions.begin(), solutions.end(), [&](const auto& one) {
           return !text::contains(file, last_part(one.first)) &&
                  shown_name(last_part(one.second)) == file;
         });
}

std::string owner_of(const Listed& work, std::string_view whole_path, const Enrolled& earlier) {
  const auto& students = earlier.solutions;
  const auto named_by = [&](std::string_view path) {
    const std::string shown = "/" + shown_name(path);
    std::string longest;
    for (const auto& [name, solution] : students) {
      const bool is_telling = !is_nameless(name, earlier.problems) || name != last_part(name);
      if (is_telling && shown.ends_with("/" + name) && name.size() > longest.size()) longest = name;
    }
    return longest;
  };
  const auto is_a_student = [&](const Listed& entry) { return !named_by(entry.path).empty(); };
  if (students.empty() || std::any_of(work.inside.begin(), work.inside.end(), is_a_student))
    return "";
  // A lone student may be a folder around the class, which was chosen by a slip.
  std::string name = students.size() > 1 ? named_by(whole_path) : "";
  return name.empty() && is_one_students(work, earlier) ? shown_name(last_part(whole_path)) : name;
}

void require_clear_owners(const Roster& late, const Enrolled& earlier) {
  if (!late.is_one_class || earlier.solutions.empty()) return;
  std::string nameless;
  for (const Student& student : late.students) {
    if (earlier.solutions.contains(student.name)) return;
    if (earlier.names_nobody(student.name) && student.is_waiting()) nameless = student.name;
  }
  if (!nameless.empty()) throw text::error("class.whose", shown_name(late.name), nameless);
}

}  // namespace cardgame::classroom
