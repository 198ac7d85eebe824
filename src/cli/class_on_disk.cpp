// The students that a call's operands stand for.
#include <algorithm>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/owners.hpp"
#include "classroom/seal.hpp"
#include "cli/check.hpp"
#include "cli/terminal.hpp"
#include "judge/judge.hpp"
#include "os/files.hpp"
#include "text/strings.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

using classroom::Listed;
using classroom::shown_name;

// Empty if there is no such file.
fs::path real_path(const fs::path& path) {
  std::error_code fault;
  return fs::canonical(path, fault);
}

// Unlike the real path, it keeps the name of a link, which is what the student is called.
fs::path whole_path(const fs::path& path) {
  const fs::path plain = fs::absolute(path).lexically_normal();
  const fs::path named = plain.has_filename() ? plain : plain.parent_path();
  return real_path(named.parent_path()) / named.filename();
}

// The index is passed around, so it holds no path of the teacher's.
std::string class_id_of(const fs::path& folder) {
  return text::fingerprint(real_path(folder).native());
}

// What it leads to could be a classmate's code or the teacher's notes, and would be handed back.
// `own_folder` is empty for what is no student's folder, or lies in none.
bool is_stray_link(const fs::path& path, const fs::path& own_folder) {
  std::error_code fault;
  if (!fs::is_symlink(path, fault)) return false;
  return own_folder.empty() ||
         !real_path(path).native().starts_with(real_path(own_folder).native() + "/");
}

bool is_feedback_page(const fs::path& file) {
  return classroom::may_be_page(file.native()) &&
         classroom::is_page(os::try_to_read(file, classroom::most_page_mebibytes).value_or(""));
}

class Lister {
 public:
  explicit Lister(const Call& call)
      : is_for_oneself_(call.operands().size() == 1 && !call.has("feedback")) {
    for (const char* option : {"feedback", "save"}) {
      if (const auto folder = call.text(option)) hosts_own_.emplace_back(*folder);
    }
  }

  // A link to a folder is followed only here, where the teacher has named it.
  [[nodiscard]] Listed chosen(const fs::path& path, bool is_class) const {
    std::error_code fault;
    if (fs::is_directory(path, fault)) return folder(path, is_class ? "" : path);
    if (fs::exists(path, fault)) return is_for_oneself_ ? Listed{path} : entry(path, "");
    return {.path = path,
            .fault = text::error("system.cannot-read", shown_name(path.native()),
                                 os::reason_for(fault ? fault.value() : ENOENT))};
  }

 private:
  [[nodiscard]] Listed entry(const fs::path& path, const fs::path& own_folder) const {
    if (is_stray_link(path, own_folder))
      return {.path = path, .fault = text::error("class.link", shown_name(path.native()))};
    std::error_code fault;
    if (fs::is_directory(fs::symlink_status(path, fault)))
      return folder(path, own_folder.empty() ? path : own_folder);
    return {.path = path, .is_page = is_feedback_page(path)};
  }

  [[nodiscard]] Listed folder(const fs::path& path, const fs::path& own_folder) const {
    Listed found{path, true};
    std::error_code fault;
    found.is_hosts_own = std::any_of(hosts_own_.begin(), hosts_own_.end(), [&](const auto& own) {
      return fs::equivalent(own, path, fault);
    });
    const std::vector<fs::path> entries(fs::directory_iterator(path, fault), {});
    if (fault) {
      found.fault =
          text::error("system.cannot-read", shown_name(found.path), os::reason_for(fault.value()));
    }
    for (const fs::path& one : entries) {
      if (!classroom::is_clutter(one.filename().native(), fs::is_directory(one, fault)))
        found.inside.push_back(entry(one, own_folder));
    }
    return found;
  }

  bool is_for_oneself_;
  std::vector<fs::path> hosts_own_;
};

class Operands {
 public:
  Operands(const Call& call, const classroom::MarkBook& earlier) : call_(call) {
    for (const classroom::Entry& entry : earlier) {
      enrolled_.solutions[entry.name()] = entry.cell("solution");
      classes_.insert(entry.class_id);
    }
  }

  [[nodiscard]] const classroom::Enrolled& enrolled() const { return enrolled_; }

  [[nodiscard]] std::vector<Listed> listed() const {
    std::vector<Listed> chosen;
    std::set<fs::path> places;
    for (const std::string& operand : call_.operands()) {
      Listed one = listed(operand);
      if (one.student.empty() || places.insert(whole_path(one.path)).second)
        chosen.push_back(std::move(one));
    }
    return chosen;
  }

 private:
  [[nodiscard]] Listed student(const fs::path& place, const std::string& name) const {
    Listed one = lister_.chosen(place, false);
    one.student = name;
    return one;
  }

  // The name alone could be that of the teacher's home, so it must be that of a main.c, or
  // hold their work and no other's.
  [[nodiscard]] bool is_students_folder(const fs::path& place, const fs::path& operand) const {
    const std::string name = shown_name(place.filename().native());
    const auto& solutions = enrolled_.solutions;
    if (solutions.size() < 2 || !solutions.contains(name)) return false;
    std::error_code fault;
    if (operand.parent_path() == place && fs::is_regular_file(operand, fault) &&
        enrolled_.names_nobody(operand.native()))
      return true;
    const std::string folder = real_path(place) / "";
    return std::all_of(solutions.begin(), solutions.end(), [&](const auto& one) {
      return (real_path(one.second) / "").native().starts_with(folder) == (one.first == name);
    });
  }

  // Whatever lies in a class that has been marked stands for its student, with all their files.
  [[nodiscard]] Listed listed(const fs::path& operand) const {
    const fs::path whole = whole_path(operand);
    const bool is_marked_class = classes_.contains(class_id_of(operand));
    const bool may_be_inside = !is_marked_class && !real_path(operand).empty();
    for (fs::path place = whole; may_be_inside && place.has_filename();
         place = place.parent_path()) {
      // A lone student may be a folder around the class, which was chosen by a slip.
      if (classes_.count(class_id_of(place.parent_path())) > 1 || is_students_folder(place, whole))
        return student(place == whole ? operand : fs::proximate(place), place.filename());
    }
    Listed one = lister_.chosen(operand, call_.operands().size() == 1);
    const std::string owner =
        is_marked_class ? "" : classroom::owner_of(one, whole.native(), enrolled_);
    return owner.empty() ? one : student(operand, owner);
  }

  const Call& call_;
  const Lister lister_{call_};
  classroom::Enrolled enrolled_{all_game_names()};
  std::multiset<std::string> classes_;  // the id of each student's
};

// The lister has faulted a stray link to a source, but a header has no row to say so in.
void join_programs(classroom::Roster& roster) {
  std::map<std::string, std::string> folders;  // by header
  for (const classroom::Student& student : roster.students) {
    for (const std::string& header : student.headers) folders[header] = student.folder;
  }
  const auto text_of = [&](const std::string& path) -> std::optional<std::string> {
    if (classroom::is_header(path) && is_stray_link(path, folders[path])) return std::nullopt;
    const auto bytes = os::try_to_read(path, judge::most_source_mebibytes);
    return bytes ? std::optional(text::decode(*bytes)) : std::nullopt;
  };
  classroom::join_programs(roster, all_game_names(), text_of);
}

// Of the folder in which the student's own folder or file lies.
std::string class_id_around(const classroom::Student& student) {
  const std::string& place = student.folder.empty() ? student.submissions[0].path : student.folder;
  return class_id_of(whole_path(place).parent_path());
}

// A lone main.c from somewhere else is likely to be another student's.
void require_no_namesake(const classroom::Student& student, const classroom::MarkBook& earlier) {
  if (earlier.size() < 2 || !classroom::is_nameless(student.name, all_game_names())) return;
  for (const classroom::Entry& entry : earlier) {
    if (entry.name() == student.name && entry.class_id != student.place &&
        real_path(entry.cell("solution")) != real_path(student.counted().path))
      throw text::error("feedback.namesake", student.name);
  }
}

}  // namespace

ClassOnDisk class_on_disk(const Call& call, const classroom::MarkBook& earlier) {
  const Operands operands(call, earlier);
  const std::vector<Listed> chosen = operands.listed();
  classroom::Roster roster = classroom::make_roster(chosen, call.has("command"));
  if (!roster.left_out.empty())
    complain(call.say("check.skipped", roster.left_out.size(), shown_name(roster.left_out[0])));
  roster.name = whole_path(roster.folder.empty() ? "." : roster.folder).filename();
  if (!call.has("command")) join_programs(roster);
  require_clear_owners(roster, operands.enrolled());
  for (classroom::Student& student : roster.students) student.place = class_id_around(student);
  if (roster.students.size() == 1) require_no_namesake(roster.students[0], earlier);
  return {std::move(roster.students), roster.is_one_class ? class_id_of(chosen[0].path) : ""};
}

}  // namespace cardgame::cli
