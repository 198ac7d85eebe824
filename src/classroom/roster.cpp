#include "classroom/roster.hpp"

#include <algorithm>
#include <set>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/seal.hpp"
#include "languages/toolchain.hpp"

namespace cardgame::classroom {
namespace {

std::vector<const Listed*> entries_of(const Listed& folder) {
  std::vector<const Listed*> entries;
  for (const Listed& entry : folder.inside) {
    if (!is_clutter(last_part(entry.path), entry.is_folder)) entries.push_back(&entry);
  }
  std::map<const Listed*, std::pair<std::string, std::string_view>> orders;
  for (const Listed* entry : entries) orders[entry] = order_of(entry->path);
  std::sort(entries.begin(), entries.end(),
            [&](const Listed* a, const Listed* b) { return orders[a] < orders[b]; });
  return entries;
}

// One page alone is a copy, or has been handed back to a student.
bool is_feedback_folder(const Listed& folder) {
  std::set<std::string_view> kinds;
  for (const Listed& file : folder.inside) {
    const std::string_view name = last_part(file.path);
    if (name == marks_name || file.is_page)
      kinds.insert(name == marks_name || name == index_name ? name : "a page");
  }
  return kinds.size() > 1;
}

std::string_view without_last_slash(std::string_view path) {
  return path.substr(0, std::max<std::size_t>(path.find_last_not_of('/') + 1, 1));
}

// The length of the folder that all of them lie in.
std::size_t shared_length(const std::vector<std::string>& paths) {
  std::string_view shared = paths.front();
  for (const std::string& path : paths) {
    const auto end = std::mismatch(shared.begin(), shared.end(), path.begin(), path.end()).first;
    shared = shared.substr(0, end - shared.begin());
  }
  return shared.rfind('/') + 1;
}

class Enrolment {
 public:
  explicit Enrolment(bool any_file) : any_file_(any_file) {}

  Roster roster_of(const std::vector<Listed>& chosen) {
    roster_.is_one_class = chosen.size() == 1 && chosen[0].is_folder && chosen[0].student.empty();
    if (roster_.is_one_class) {
      add_class(chosen[0]);
    } else {
      for (const Listed& one : chosen) add_student(one, Unchecked::Cause::no_source);
    }
    if (places_.empty() && roster_.is_one_class && is_feedback_folder(chosen[0]))
      throw text::error("class.is-feedback", shown_name(chosen[0].path));
    if (places_.empty()) {
      throw text::error("check.no-solutions", shown_name(chosen.empty() ? "." : chosen[0].path),
                        languages::known_extensions());
    }
    give_names();
    return std::move(roster_);
  }

 private:
  // All that lies below a student's folder.
  struct Contents {
    std::vector<const Listed*> sources;
    std::vector<std::string> others;
    std::vector<const Listed*> shut_folders;  // or links that may lead to one
    std::optional<Error> fault;
    bool has_feedback = false;
  };

  [[nodiscard]] bool is_source(const Listed& file) const {
    return any_file_ || !source_extension(file.path).empty();
  }

  // What lies beside an index is the teacher's. A source there may still be a student's.
  void gather(const Listed& folder, Contents& contents) const {
    const bool is_feedback = folder.is_hosts_own || is_feedback_folder(folder);
    contents.has_feedback |= is_feedback;
    if (folder.fault) contents.fault = folder.fault;
    for (const Listed* entry : entries_of(folder)) {
      if (entry->fault) contents.fault = entry->fault;
      if (entry->fault && (entry->is_folder || extension_of(entry->path).empty()))
        contents.shut_folders.push_back(entry);
      if (entry->is_page ||
          (is_feedback && source_extension(entry->path).empty() && !entry->is_folder)) {
        continue;
      }
      if (entry->is_folder) {
        gather(*entry, contents);
      } else if (is_source(*entry)) {
        contents.sources.push_back(entry);
      } else {
        contents.others.push_back(entry->path);
      }
    }
  }

  void add_class(const Listed& folder) {
    if (folder.fault) throw Error(*folder.fault);
    for (const Listed* entry : entries_of(folder)) {
      if (!entry->is_folder && !is_source(*entry) && !is_archive(entry->path) &&
          is_about_the_class(entry->path)) {
        roster_.left_out.push_back(entry->path);
      } else {
        add_student(*entry, is_archive(entry->path) ? Unchecked::Cause::no_source
                                                    : Unchecked::Cause::stray);
      }
    }
  }

  void add_student(const Listed& one, Unchecked::Cause if_no_source) {
    if (one.is_folder) return add_folder(one);
    if (one.is_page) return;
    Submission file{one.path, ""};
    if (!is_source(one)) file.unchecked = {if_no_source, why_no_source({one.path})};
    if (one.fault) file.unchecked = {Unchecked::Cause::unreadable, *one.fault};
    enrol(one, {file});
  }

  void add_folder(const Listed& folder) {
    Contents contents;
    gather(folder, contents);
    if (contents.sources.empty()) {
      if (contents.has_feedback && contents.others.empty()) return;
      const Unchecked why =
          contents.fault ? Unchecked{Unchecked::Cause::unreadable, *contents.fault}
                         : Unchecked{Unchecked::Cause::no_source, why_no_source(contents.others)};
      enrol(folder, {{folder.path, "", why}});
      return add_headers(contents.others);  // the row speaks of the rest
    }
    std::vector<Submission> submissions;
    const auto other = std::find_if(contents.others.begin(), contents.others.end(), may_hide_work);
    const std::string unopened =
        other == contents.others.end() ? "" : shown_name(last_part(*other));
    for (const Listed* source : contents.sources) {
      submissions.push_back({.path = source->path, .label = "", .unopened = unopened});
      if (source->fault)
        submissions.back().unchecked = {Unchecked::Cause::unreadable, *source->fault};
    }
    for (const Listed* shut : contents.shut_folders)
      submissions.push_back({shut->path, "", {{Unchecked::Cause::unreadable, *shut->fault}}});
    enrol(folder, std::move(submissions));
    add_headers(contents.others);
    std::remove_copy_if(contents.others.begin(), contents.others.end(),
                        std::back_inserter(roster_.left_out), is_header);
  }

  void add_headers(const std::vector<std::string>& paths) {
    std::copy_if(paths.begin(), paths.end(), std::back_inserter(roster_.students.back().headers),
                 is_header);
  }

  void enrol(const Listed& place, std::vector<Submission> submissions) {
    places_.emplace_back(without_last_slash(place.path));
    roster_.students.push_back(
        {place.student, std::move(submissions), place.is_folder ? places_.back() : ""});
  }

  // Two names may differ only in how they are encoded. The plain one keeps its name, whoever comes
  // later.
  void give_names() {
    const std::size_t shared = shared_length(places_);
    roster_.folder = places_[0].substr(0, std::max<std::size_t>(shared, 1) - 1);
    roster_.name = last_part(roster_.folder);
    std::set<std::string> taken;
    for (const std::string& place : places_) taken.insert(place.substr(shared));
    std::set<std::string> given;
    for (std::size_t index = 0; index < places_.size(); ++index) {
      Student& student = roster_.students[index];
      const std::string place = student.name.empty() ? places_[index].substr(shared) : student.name;
      const std::string name = student.name = shown_name(place);
      const bool is_anothers = name != place && taken.contains(name);
      for (int copy = 2; (copy == 2 && is_anothers) || !given.insert(student.name).second; ++copy)
        student.name = name + " (" + std::to_string(copy) + ")";
      for (Submission& one : student.submissions)
        one.label = place + one.path.substr(places_[index].size());
    }
  }

  const bool any_file_;
  Roster roster_;
  std::vector<std::string> places_;  // each student's folder or file
};

}  // namespace

Roster make_roster(const std::vector<Listed>& chosen, bool any_file) {
  return Enrolment(any_file).roster_of(chosen);
}

}  // namespace cardgame::classroom
