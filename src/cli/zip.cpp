#include "cli/zip.hpp"

#include "classroom/names.hpp"
#include "text/decoder.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace cardgame::cli {

Zip::Zip(const std::filesystem::path& path)
    : shown_(classroom::shown_name(path.native())), zip_(unzOpen64(path.c_str()), unzClose) {
  if (!zip_) throw text::error("folder.bad-zip", shown_);
  std::vector<char> buffer(UINT16_MAX + 1);
  for (int state = unzGoToFirstFile(zip_.get()); state != UNZ_END_OF_LIST_OF_FILE;
       state = unzGoToNextFile(zip_.get())) {
    if (state != UNZ_OK || unzGetCurrentFileInfo64(zip_.get(), nullptr, buffer.data(),
                                                   buffer.size(), nullptr, 0, nullptr, 0) != UNZ_OK)
      throw text::error("folder.bad-zip", shown_);
    std::string name = text::decode_path(buffer.data());
    text::replace_all(name, "\\", "/");  // as Windows PowerShell writes them
    if (text::contains("/" + name + "/", "/../")) throw text::error("folder.bad-zip", shown_);
    unzGetFilePos64(zip_.get(), &places_[name]);
  }
}

std::vector<std::string> Zip::names() const {
  return mapped(places_, [](const auto& place) { return place.first; });
}

std::string Zip::read(const std::string& name, const std::function<void(std::uint64_t)>& admit) {
  const std::lock_guard lock(mutex_);
  unz_file_info64 facts{};
  const bool is_open =
      unzGoToFilePos64(zip_.get(), &places_.at(name)) == UNZ_OK &&
      unzGetCurrentFileInfo64(zip_.get(), &facts, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK &&
      (facts.flag & 1) == 0 && unzOpenCurrentFile(zip_.get()) == UNZ_OK;  // 1 is a password
  if (is_open) admit(facts.uncompressed_size);
  std::string bytes(is_open ? facts.uncompressed_size : 0, '\0');
  if (!is_open ||
      (!bytes.empty() &&
       unzReadCurrentFile(zip_.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) ||
      unzCloseCurrentFile(zip_.get()) != UNZ_OK)
    throw text::error("folder.bad-zip", shown_);
  return bytes;
}

}  // namespace cardgame::cli
