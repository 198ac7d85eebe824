#include "cli/folder_on_disk.hpp"

#include <yaml-cpp/yaml.h>

#include "classroom/names.hpp"
#include "folder/layouts.hpp"
#include "judge/judge.hpp"
#include "os/files.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

// Aliases can make a short file endless, so `room` counts the values down.
Json json_of(const YAML::Node& node, int& room) {
  if (--room < 0) throw YAML::Exception(node.Mark(), "too many values");
  Json json;
  if (node.IsScalar()) json = node.Scalar();
  for (const auto& part : node) {
    if (node.IsMap()) {
      json[part.first.Scalar()] = json_of(part.second, room);
    } else {
      json.push_back(json_of(part, room));
    }
  }
  return json;
}

std::string time_of(const fs::path& file) {
  std::error_code fault;
  return std::to_string(fs::last_write_time(file, fault).time_since_epoch().count());
}

}  // namespace

FolderOnDisk::FolderOnDisk(fs::path path) : given_(std::move(path)), real_(fs::canonical(given_)) {
  if (fs::is_directory(real_)) {
    list("");
    std::sort(paths_.begin(), paths_.end());
    for (const std::string& one : paths_) stamp_ += one + time_of(real_ / one);
    return;
  }
  zip_ = std::make_shared<Zip>(given_);
  folder::require_few_files(zip_->names().size(), shown(""));
  folder::Sifted sifted = folder::sift(zip_->names());
  root_in_zip_ = std::move(sifted.root);
  paths_ = std::move(sifted.paths);
  stamp_ = time_of(real_);
  place_.replace_extension();
}

// Only the layouts' own folders are entered: a class or a whole archive may lie beside them.
void FolderOnDisk::list(const std::string& place) {
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(real_ / place, fault)) {
    const std::string name = entry.path().filename();
    const bool is_folder = entry.is_directory(fault);
    folder::require_few_files(++entries_, shown(""));
    fault.clear();  // a link that leads nowhere is told of if it is read
    if (folder::is_clutter(name, is_folder)) continue;
    if (!is_folder) paths_.push_back(place + name);
    if (is_folder && (!place.empty() || folder::may_hold_files(name))) list(place + name + "/");
  }
  if (fault) throw text::error("system.cannot-read", shown(place), os::reason_for(fault.value()));
}

std::string FolderOnDisk::place() const { return classroom::shown_name(place_.native()); }

std::string FolderOnDisk::shown(const std::string& path) const {
  return classroom::shown_name((path.empty() ? given_ : given_ / path).native());
}

// A test is shown and handed out, so a link must not make one of a user's private file. Archives
// do share sources by links.
std::string FolderOnDisk::text(const std::string& path) const {
  if (zip_) {
    const auto admit = [&](std::uint64_t bytes) { folder::require_small(*this, path, bytes); };
    return text::decode(zip_->read(root_in_zip_ + path, admit));
  }
  const fs::path file = given_ / path;
  os::require_plain_file(file);
  const std::string target = fs::canonical(file);
  if (!target.starts_with((real_ / "").native()) &&
      !(folder::is_code(path) && folder::is_code(target)))
    throw text::error("folder.link", shown(path));
  return text::decode(os::read_file(file, folder::most_mebibytes_of(path)));
}

Json FolderOnDisk::yaml(const std::string& path) const {
  try {
    int room = 2000;
    return json_of(YAML::Load(text(path)), room);
  } catch (const YAML::Exception& fault) {
    throw text::error("folder.bad-yaml", shown(path), fault.mark.line + 1,
                      text::printable(fault.msg, 100));
  }
}

std::optional<std::string> FolderOnDisk::testlib_above() const {
  for (fs::path above = real_;; above = above.parent_path()) {
    const fs::path header = above / "third_party/testlib/testlib.h";
    if (!fs::is_symlink(header)) {
      if (const auto bytes = os::try_to_read(header, judge::most_source_mebibytes))
        return text::decode(*bytes);
    }
    if (above == above.root_path()) return std::nullopt;
  }
}

}  // namespace cardgame::cli
