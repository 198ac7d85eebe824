#include "cli/feedback_folder.hpp"

#include <algorithm>

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "classroom/seal.hpp"
#include "os/files.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_page_mebibytes = 256;

// Empty unless it could be ours. A link never is.
std::string text_of(const fs::path& file) {
  std::error_code fault;
  const bool has_our_name =
      classroom::may_be_page(file.native()) || file.filename() == classroom::marks_name;
  if (!has_our_name || !fs::is_regular_file(fs::symlink_status(file, fault))) return "";
  try {
    return os::read_file(file, most_page_mebibytes);
  } catch (const Error&) {
    return "";
  }
}

}  // namespace

FeedbackFolder::FeedbackFolder(fs::path folder, const std::vector<classroom::Student>& students,
                               bool is_one_file)
    : folder_(std::move(folder)) {
  std::error_code fault;
  if (!fs::is_directory(folder_, fault)) os::require_new_or_empty(folder_);
  const std::string index = text_of(folder_ / classroom::index_name);
  bool has_pages = false;
  bool has_source = false;
  bool is_empty = true;
  std::set<std::string> others;  // the pages of students who are not in this run
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, fault)) {
    const std::string name = entry.path().filename();
    const std::string bytes = text_of(entry.path());
    if (classroom::is_as_written(name, bytes, index)) stale_.insert(name);
    if (stale_.contains(name) && classroom::has_seal(bytes) && name != classroom::index_name)
      others.insert(name);
    has_source |= !classroom::source_extension(name).empty();
    has_pages |= classroom::starts_as_page(bytes);
    is_empty &= classroom::is_clutter(name, false);
  }
  // It could be a student's folder, given by a slip.
  if ((!is_empty && !has_pages) || (has_source && !classroom::starts_as_page(index)))
    throw text::error("feedback.not-ours", classroom::shown_name(folder_.native()));

  std::vector<std::string> names{classroom::index_name, classroom::marks_name};
  for (const auto& student : students) names.push_back(classroom::page_name(student.name));
  std::size_t returning = 0;
  for (const std::string& name : names) {
    returning += others.erase(name);
    if (fs::exists(fs::symlink_status(folder_ / name, fault)) && !stale_.contains(name))
      throw text::error("feedback.in-the-way", classroom::shown_name((folder_ / name).native()));
  }
  // Checking one latecomer, or a mistyped name, must not cost the class its pages.
  if (others.size() > 1 && (is_one_file || returning == 0))
    throw text::error("feedback.other-class", classroom::shown_name(folder_.native()),
                      others.size());
  os::make_folder(folder_);
}

void FeedbackFolder::write(const classroom::File& file) {
  os::write_file(folder_ / file.name, file.text);
  stale_.erase(file.name);
}

void FeedbackFolder::remove_stale_pages() {
  for (const std::string& name : std::exchange(stale_, {})) {
    std::error_code fault;
    fs::remove(folder_ / name, fault);
    if (!fault) continue;
    throw MachineError(text::error("system.cannot-write",
                                   classroom::shown_name((folder_ / name).native()),
                                   os::reason_for(fault.value())));
  }
}

}  // namespace cardgame::cli
