#include "cli/cache_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sha2.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "os/files.hpp"

namespace cardgame::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t name_length = 64;
constexpr std::size_t checksum_length = 16;

// Against a file that a crash has left incomplete.
std::string checksum_of(std::string_view value) {
  return fmt::format("{:016x}", std::hash<std::string_view>()(value));
}

}  // namespace

CacheFolder::CacheFolder() {
  const fs::path chosen = os::environment_value("XDG_CACHE_HOME");
  const fs::path home = os::environment_value("HOME");
  if (chosen.is_absolute() || home.is_absolute())
    folder_ = (chosen.is_absolute() ? chosen : home / ".cache") / "cardgame";
  std::error_code fault;
  program_ =
      std::to_string(fs::last_write_time("/proc/self/exe", fault).time_since_epoch().count());
}

fs::path CacheFolder::path_of(const Key& key) const {
  SHA2_CTX hash;
  SHA256Init(&hash);
  const auto add = [&](std::string_view bytes) {
    SHA256Update(&hash, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  };
  add(program_);
  for (const std::string_view part : key) {
    add(fmt::format(" {} ", part.size()));
    add(part);
  }
  std::array<char, name_length + 1> digits{};
  return folder_ / SHA256End(&hash, digits.data());
}

std::optional<std::string> CacheFolder::find(const Key& key) {
  if (folder_.empty()) return std::nullopt;
  const fs::path path = path_of(key);
  std::optional<std::string> bytes = os::try_to_read(path, most_mebibytes);
  if (!bytes || bytes->size() < checksum_length) return std::nullopt;
  const std::string checksum = bytes->substr(bytes->size() - checksum_length);
  bytes->resize(bytes->size() - checksum_length);
  if (checksum != checksum_of(*bytes)) return std::nullopt;
  std::error_code fault;
  fs::last_write_time(path, fs::file_time_type::clock::now(), fault);
  return bytes;
}

void CacheFolder::make_room(std::uintmax_t needed) const {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code fault;
  for (const std::string& name : os::names_in(folder_)) {
    if (std::min(name.find_first_not_of("0123456789abcdef"), name.size()) == name_length)
      files.emplace_back(fs::last_write_time(folder_ / name, fault), folder_ / name);
  }
  std::sort(files.rbegin(), files.rend());
  for (const auto& [used, path] : files) {
    const std::uintmax_t size = fs::file_size(path, fault);
    if (!fault && (needed += size) > most_mebibytes << 20) fs::remove(path, fault);
  }
}

// It holds the problems' answers, so no other user may look into it.
void CacheFolder::keep(const Key& key, const std::function<std::string()>& make) {
  const std::string value = make();
  if (folder_.empty() || value.size() > (most_mebibytes << 20) / 4) return;
  std::error_code fault;
  fs::create_directories(folder_, fault);
  fs::permissions(folder_, fs::perms::owner_all, fault);
  if (fault) return;
  make_room(value.size() + checksum_length);
  const fs::path path = path_of(key);
  std::string aside = path.native() + ".XXXXXX";
  const os::Descriptor file(mkostemp(aside.data(), O_CLOEXEC));
  if (file.get() < 0) return;
  if (os::write_all(file.get(), value) && os::write_all(file.get(), checksum_of(value)))
    fs::rename(aside, path, fault);
  fs::remove(aside, fault);
}

}  // namespace cardgame::cli
