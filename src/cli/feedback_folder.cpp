#include "cli/feedback_folder.hpp"

#include "classroom/feedback.hpp"
#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/seal.hpp"
#include "text/items.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

using classroom::index_name;
using classroom::marks_name;
using classroom::page_name;
using os::is_there;

// Empty unless it could be ours. A link never is.
std::string text_of(const fs::path& file) {
  std::error_code fault;
  const bool has_our_name = classroom::may_be_page(file.native()) || file.filename() == marks_name;
  if (!has_our_name || !fs::is_regular_file(fs::symlink_status(file, fault))) return "";
  return os::try_to_read(file, classroom::most_page_mebibytes).value_or("");
}

Error refusal(const char* id, const fs::path& path, const auto&... values) {
  return text::error(id, classroom::shown_name(path.native()), values...);
}

}  // namespace

FeedbackFolder::FeedbackFolder(fs::path folder, const Problem& problem, Reveal reveal,
                               Translator say)
    : folder_(std::move(folder)), problem_(problem), reveal_(reveal), say_(say) {
  std::error_code fault;
  if (!fs::is_directory(folder_, fault)) {
    os::require_new_or_empty(folder_);
    return;
  }
  os::LockedFolder locked(folder_);
  earlier_ = read(locked);
}

bool FeedbackFolder::is_ours(const std::string& name) const {
  return classroom::is_as_written(name, text_of(folder_ / name),
                                  name == marks_name ? text_of(folder_ / index_name) : "");
}

void FeedbackFolder::require_ours(const std::string& name) const {
  if (is_there(folder_ / name) && !is_ours(name))
    throw refusal("feedback.in-the-way", folder_ / name);
}

// It could be a student's folder, given by a slip.
void FeedbackFolder::require_feedback_alone() const {
  bool has_pages = false;
  bool has_source = false;
  bool is_empty = true;
  for (const std::string& name : os::names_in(folder_)) {
    const std::string bytes = text_of(folder_ / name);
    if (classroom::may_be_page(name) && classroom::is_as_written(name, bytes, "") &&
        !classroom::is_about(problem_, bytes)) {
      throw refusal("feedback.other-problem", folder_);
    }
    has_source |= !classroom::source_extension(name).empty();
    has_pages |= classroom::is_page(bytes);
    is_empty &= classroom::is_clutter(name, false);
  }
  if ((!is_empty && !has_pages) ||
      (has_source && !classroom::is_page(text_of(folder_ / index_name)))) {
    throw refusal("feedback.not-ours", folder_);
  }
}

// Whoever is not checked now needs their rows from before, or the marks would be cut down.
void FeedbackFolder::require_rows(const classroom::MarkBook& book,
                                  const std::set<std::string>& pages) const {
  for (const classroom::Entry& entry : book) {
    if (entry.rows.empty() && !pages.contains(page_name(entry.name())))
      throw refusal("feedback.lacks-a-file", folder_, marks_name);
  }
  if (!book.empty()) return;
  for (const std::string& name : os::names_in(folder_)) {
    if (!pages.contains(name) && is_ours(name))
      throw refusal("feedback.lacks-a-file", folder_, index_name);
  }
}

// Excel may hold the marks, so they go first, while nothing else has changed. The index vouches for
// them, so it goes last.
void FeedbackFolder::finish(os::LockedFolder& locked) const {
  std::vector<std::string> names = locked.due();
  sort_by(names, [](const std::string& name) {
    return name == marks_name ? 0 : name == index_name ? 2 : 1;
  });
  for (const std::string& name : names) require_ours(name);
  locked.move_in(names);
}

classroom::MarkBook FeedbackFolder::read(os::LockedFolder& locked) const {
  finish(locked);
  require_feedback_alone();
  for (const char* name : {index_name, marks_name}) require_ours(name);
  return classroom::read_index(text_of(folder_ / index_name), text_of(folder_ / marks_name));
}

void FeedbackFolder::expect(const classroom::Classroom& classroom) const {
  std::set<std::string> pages;
  for (const auto& student : classroom.students) pages.insert(page_name(student.name));
  for (const std::string& name : pages) require_ours(name);
  require_rows(earlier_, pages);
  os::make_folder(folder_);
}

// A mistyped name is no student.
void FeedbackFolder::add(const classroom::Classroom& classroom, const classroom::Student& student) {
  if (!is_there(student.counted().path)) return;
  checked_.push_back(classroom::entry_of(classroom, student, reveal_, say_));
  pages_[student.name] = classroom::page_for(problem_, student, reveal_, say_);
}

classroom::Changes FeedbackFolder::write(const std::string& class_id) {
  if (checked_.empty()) return {};
  os::make_folder(folder_);
  os::LockedFolder locked(folder_);
  classroom::MarkBook book = read(locked);
  for (classroom::Entry& entry : book) entry.has_page = is_there(folder_ / page_name(entry.name()));
  std::set<std::string> pages;
  for (const auto& [student, page] : pages_) pages.insert(page.name);
  require_rows(book, pages);
  classroom::Changes changes = classroom::add_to(book, checked_, class_id);
  changes.stale = classroom::marked_before(book, problem_);

  std::vector<classroom::File> files = classroom::for_the_teacher(problem_, book, reveal_, say_);
  for (const classroom::Entry& entry : checked_)
    files.push_back(std::move(pages_.at(entry.name())));
  for (const std::string& student : changes.removed) {
    if (is_ours(page_name(student))) files.push_back({page_name(student), ""});
  }
  for (const auto& [name, text] : files) locked.write_aside(name, text);
  for (const classroom::File& file : files) require_ours(file.name);
  locked.promise();
  finish(locked);
  return changes;
}

}  // namespace cardgame::cli
