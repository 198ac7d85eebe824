#include "classroom/programs.hpp"

#include <algorithm>
#include <set>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "text/strings.hpp"

namespace cardgame::classroom {
namespace {

struct Part {
  std::string found_as;  // by the host
  std::string path;      // from the student's folder, and without Notepad's .txt
  std::optional<std::string> text;
  languages::Outline outline{};
};

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

// A file may be named with no extension, and a package by its folder. Windows ignores case.
bool is_called(const Part& part, std::string_view spelled) {
  const std::string wanted = text::lowercase(last_part(spelled));
  const std::string path = text::lowercase(part.path);
  const std::string_view stem = without_extension(last_part(path));
  const std::string_view folder = folder_of(path);
  return wanted == last_part(path) || wanted == stem ||
         ((stem == "index" || stem == "__init__") && !folder.empty() &&
          wanted == last_part(folder.substr(0, folder.size() - 1)));
}

// A student's files, as one language sees them.
class Project {
 public:
  Project(const std::vector<Part>& all, const languages::Toolchain& toolchain) {
    for (Part part : all) {
      if (!is_part_of(toolchain, part.path)) continue;
      part.outline = toolchain.outline(last_part(part.path), part.text.value_or(""));
      parts_.push_back(std::move(part));
    }
  }

  [[nodiscard]] const Part& part(const std::string& found_as) const {
    return *std::find_if(parts_.begin(), parts_.end(),
                         [&](const Part& one) { return one.found_as == found_as; });
  }

  struct Member {
    const Part* part;
    std::string path;  // with its name as it is spelled where it is included
    bool is_linked;
  };

  // `start` comes first. What is included goes before what is linked, since it may define the name.
  [[nodiscard]] std::vector<Member> program_of(const Part& start) const {
    std::vector<Member> members{{&start, start.path, false}};
    std::set<std::string> settled;
    for (std::size_t included = 0, linked = 0; linked < members.size();) {
      if (included < members.size()) {
        const Part& one = *members[included++].part;
        settled.insert(one.outline.defines.begin(), one.outline.defines.end());
        add_included(one, members);
      } else if (const Part* next = next_to_link(*members[linked].part, settled)) {
        members.push_back({next, next->path, true});
      } else {
        ++linked;
      }
    }
    return members;
  }

 private:
  // In the same folder if it can be, and game.c before game_old.c.
  [[nodiscard]] const Part* nearest(const Part& from, const auto& fits) const {
    const auto distance = [&](const Part& one) {
      const std::string_view folder = folder_of(from.path);
      const auto end =
          std::mismatch(folder.begin(), folder.end(), one.path.begin(), one.path.end());
      return std::pair(-std::count(folder.begin(), end.first, '/'), one.path.size());
    };
    const Part* best = nullptr;
    for (const Part& one : parts_) {
      if (fits(one) && (best == nullptr || distance(one) < distance(*best))) best = &one;
    }
    return best;
  }

  void add_included(const Part& from, std::vector<Member>& members) const {
    for (const std::string& spelled : from.outline.includes) {
      const Part* one = nearest(from, [&](const Part& part) { return is_called(part, spelled); });
      if (one == nullptr) continue;
      std::string path = std::string(folder_of(one->path)).append(last_part(spelled));
      if (text::lowercase(path) != text::lowercase(one->path)) path = one->path;
      const auto is_there = [&](const Member& member) { return member.path == path; };
      if (std::none_of(members.begin(), members.end(), is_there))
        members.push_back({one, path, false});
    }
  }

  const Part* next_to_link(const Part& from, std::set<std::string>& settled) const {
    for (const std::string& name : from.outline.uses) {
      if (!settled.insert(name).second) continue;
      const auto defines = [&](const Part& part) {
        return part.outline.can_be_linked && part.outline.defines.contains(name);
      };
      if (const Part* one = nearest(from, defines)) return one;
    }
    return nullptr;
  }

  std::vector<Part> parts_;
};

}  // namespace

std::vector<std::string> files_to_join(const Student& student) {
  std::vector<std::string> paths = student.headers;
  for (const Submission& one : student.submissions) {
    if (one.is_waiting() && !source_extension(one.path).empty()) paths.push_back(one.path);
  }
  if (paths.size() == 1) paths.clear();
  return paths;
}

void join_programs(Student& student,
                   const std::function<std::optional<std::string>(const std::string&)>& text_of) {
  std::vector<Part> parts;
  for (const std::string& path : files_to_join(student)) {
    const std::string_view own = is_saved_as_text(path) ? without_extension(path) : path;
    parts.push_back({path, readable(own.substr(student.folder.size() + 1)), text_of(path)});
  }
  if (parts.empty()) return;
  std::map<const languages::Toolchain*, Project> projects;
  std::set<std::string> helpers;
  std::set<std::string> starts;
  for (Submission& one : student.submissions) {
    const languages::Toolchain* toolchain = languages::toolchain_for(source_extension(one.path));
    if (!one.is_waiting() || toolchain == nullptr) continue;
    const Project& project = projects.try_emplace(toolchain, parts, *toolchain).first->second;
    const Part& start = project.part(one.path);
    const std::vector<Project::Member> members = project.program_of(start);
    const bool may_start = start.outline.may_start || toolchain->needs_no_main;
    if (start.outline.may_start || !start.text) starts.insert(one.path);
    one.companions.folder = folder_of(start.path);
    for (const auto& [part, path, is_linked] : std::span(members).subspan(1)) {
      if (may_start) helpers.insert(part->found_as);
      if (part->text) {
        one.companions.files.push_back({path, *part->text, is_linked});
      } else {
        one.unchecked = {Unchecked::Cause::unreadable,
                         text::error("class.part-unreadable", shown_name(path))};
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

}  // namespace cardgame::classroom
