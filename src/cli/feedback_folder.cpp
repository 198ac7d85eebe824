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

FeedbackFolder::FeedbackFolder(fs::path folder, const std::vector<classroom::Student>& students)
    : folder_(std::move(folder)) {
  std::error_code fault;
  if (!fs::is_directory(folder_, fault)) os::require_new_or_empty(folder_);
  const std::string index = text_of(folder_ / classroom::index_name);
  bool has_pages = false;
  bool is_empty = true;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, fault)) {
    const std::string name = entry.path().filename();
    const std::string bytes = text_of(entry.path());
    if (classroom::is_as_written(name, bytes, index)) stale_.insert(name);
    has_pages |= classroom::starts_as_page(bytes);
    is_empty &= classroom::is_clutter(name, false);
  }
  // It could be a student's folder, given by a slip.
  if (!is_empty && !has_pages)
    throw text::error("feedback.not-ours", classroom::shown_name(folder_.native()));

  std::vector<std::string> names{classroom::index_name, classroom::marks_name};
  for (const auto& student : students) names.push_back(classroom::page_name(student.name));
  for (const std::string& name : names) {
    if (fs::exists(fs::symlink_status(folder_ / name, fault)) && !stale_.contains(name))
      throw text::error("feedback.in-the-way", classroom::shown_name((folder_ / name).native()));
  }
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
