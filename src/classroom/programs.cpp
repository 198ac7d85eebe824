// Which files make one program.
#include <algorithm>
#include <set>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/project.hpp"
#include "classroom/roster.hpp"

namespace cardgame::classroom {
namespace {

using languages::Toolchain;

constexpr std::size_t most_files_of_one_program = 64;

const Toolchain* toolchain_of(const Submission& one) {
  return one.is_waiting() ? languages::toolchain_for(source_extension(one.path)) : nullptr;
}

// Reads and outlines files. A small class is looked at twice, as one program and then by student,
// so as many files as it can have are kept.
class Shelf {
 public:
  explicit Shelf(const TextOf& text_of) : text_of_(text_of) {}

  // Each language's, of a student with more than one file.
  std::map<const Toolchain*, std::vector<Part>> parts_of(const Student& student) {
    std::vector<std::string> paths = student.headers;
    std::map<const Toolchain*, std::vector<Part>> by_language;
    for (const Submission& one : student.submissions) {
      if (toolchain_of(one) == nullptr) continue;
      paths.push_back(one.path);
      by_language[toolchain_of(one)];
    }
    if (paths.size() < 2) return {};
    const std::size_t shared = student.folder.empty() ? 0 : student.folder.size() + 1;
    for (const std::string& path : paths) {
      const std::string_view own = is_saved_as_text(path) ? without_extension(path) : path;
      for (auto& [toolchain, parts] : by_language) {
        if (is_part_of(*toolchain, own))
          parts.push_back(read(*toolchain, path, readable(own.substr(shared))));
      }
    }
    return by_language;
  }

 private:
  Part read(const Toolchain& toolchain, const std::string& found_as, const std::string& path) {
    if (const auto kept = kept_.find({&toolchain, found_as}); kept != kept_.end())
      return {found_as, path, kept->second.text, kept->second.outline};
    Part part{found_as, path, text_of_(found_as)};
    part.outline = toolchain.outline(last_part(path), part.text.value_or(""));
    if (kept_.size() < most_files_of_one_program) kept_[{&toolchain, found_as}] = part;
    return part;
  }

  const TextOf& text_of_;
  std::map<std::pair<const Toolchain*, std::string>, Part> kept_;
};

void add_companion(const Member& member, Submission& one) {
  if (const auto& text = member.part->text) {
    one.companions.files.push_back({member.path, *text, member.bond, member.is_declared,
                                    member.rival != nullptr ? member.rival->path : ""});
  } else {
    one.unchecked = {Unchecked::Cause::unreadable,
                     Message("class.part-unreadable", shown_name(member.path))};
  }
}

void join(Student& student, Shelf& shelf) {
  std::set<std::string> helpers;
  std::set<std::string> starts;
  for (const auto& [toolchain, parts] : shelf.parts_of(student)) {
    for (Submission& one : student.submissions) {
      const auto start = std::find_if(parts.begin(), parts.end(),
                                      [&](const Part& part) { return part.found_as == one.path; });
      if (start == parts.end()) continue;
      if (start->outline.may_start || !start->text) starts.insert(one.path);
      one.companions.folder = folder_of(start->path);
      const std::vector<Member> members = program_of(*start, parts, *toolchain);
      const bool may_start = toolchain->needs_no_main || start->outline.may_start;
      for (const Member& member : std::span(members).subspan(1)) {
        for (const Part* part : {member.part, member.rival}) {
          if (may_start && part != nullptr) helpers.insert(part->found_as);
        }
        if (may_start || member.bond == languages::Bond::included) add_companion(member, one);
      }
    }
  }
  const auto only_helps = [&](const Submission& one) {
    return helpers.contains(one.path) && !starts.contains(one.path);
  };
  // Two scripts may import each other.
  if (!std::all_of(student.submissions.begin(), student.submissions.end(), only_helps))
    std::erase_if(student.submissions, only_helps);
}

// A bare call is too weak a sign to tie one student's file to another's.
bool is_tied(const auto& parts) {
  return std::any_of(parts.begin(), parts.end(), [](const auto& one) { return one.is_declared; });
}

// The files of all who `count`, as if they were one student's.
Student pooled(const Roster& roster, const auto& count) {
  Student all{.name = "", .submissions = {}, .folder = roster.folder};
  for (const Student& student : roster.students) {
    if (!count(student)) continue;
    append(all.headers, student.headers);
    for (const Submission& one : student.submissions) {
      if (is_header(one.path)) {
        all.headers.push_back(one.path);
      } else if (!one.lacks_verdict_for(Unchecked::Cause::stray) &&
                 (one.is_waiting() || student.headers.empty())) {  // as in include/
        all.submissions.push_back(one);
      }
    }
  }
  return all;
}

// One source must need all the others. It must not be a student who only imports a classmate.
std::optional<Student> as_one_program(const Roster& roster, const languages::Phrases& problems,
                                      Shelf& shelf) {
  Student all = pooled(roster, [](const Student&) { return true; });
  const std::size_t sources = all.submissions.size();
  if (roster.students.size() < 2 || sources + all.headers.size() > most_files_of_one_program)
    return std::nullopt;
  join(all, shelf);
  for (const Submission& start : all.submissions) {
    const auto& [folder, files, may_lack_a_part] = start.companions;
    std::set<std::string> covered;
    for (const languages::Companion& file : files) covered.insert({file.path, file.rival});
    std::erase_if(covered, [](const std::string& path) { return path.empty() || is_header(path); });
    if (files.empty() || covered.size() + 1 < sources ||
        (!is_nameless(start.path, problems) && (all.submissions.size() > 1 || !is_tied(files))) ||
        (!folder.empty() && !is_nameless(folder.substr(0, folder.find('/')), problems))) {
      continue;
    }
    all.name = shown_name(roster.name.empty() ? start.label : roster.name);
    return all;
  }
  return std::nullopt;
}

// A loose part may be a classmate's or the teacher's, so nothing is built with it or shows it.
void note_loose_parts(Roster& roster, Shelf& shelf) {
  const auto is_loose = [](const Student& student) { return student.folder.empty(); };
  std::set<std::string> needy;
  std::set<std::string> needed;
  for (auto& [toolchain, parts] : shelf.parts_of(pooled(roster, is_loose))) {
    std::vector<Part> helpers;
    std::copy_if(parts.begin(), parts.end(), std::back_inserter(helpers),
                 [](const Part& one) { return !one.outline.may_start; });
    for (const Part& start : parts) {
      if (!start.outline.may_start) continue;
      const std::vector<Member> members = program_of(start, helpers, *toolchain);
      const auto others = std::span(members).subspan(1);
      if (!others.empty()) needy.insert(start.found_as);
      if (!is_tied(others)) continue;
      for (const Member& member : others) needed.insert(member.part->found_as);
    }
  }
  for (Student& student : roster.students) {
    Submission& one = student.submissions[0];
    one.companions.may_lack_a_part = needy.contains(one.path);
    if (needed.contains(one.path))
      one.unchecked = {Unchecked::Cause::stray, Message("class.loose-part", student.name)};
  }
}

}  // namespace

void join_programs(Roster& roster, const languages::Phrases& problems, const TextOf& text_of) {
  Shelf shelf(text_of);
  if (const auto student = as_one_program(roster, problems, shelf)) {
    roster.students = {*student};
    roster.is_one_class = false;
    return;
  }
  note_loose_parts(roster, shelf);
  for (Student& student : roster.students) join(student, shelf);
}

}  // namespace cardgame::classroom
