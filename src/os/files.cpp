#include "os/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "text/unicode.hpp"

namespace cardgame::os {
namespace {

std::atomic<Language> reason_language = Language::english;

[[noreturn]] void fail_to_read(const fs::path& path) {
  const std::string reason = reason_for(errno);
  throw text::error("system.cannot-read", text::printable(path.native()), reason);
}

}  // namespace

void set_reason_language(Language language) { reason_language = language; }

std::string reason_for(int error_number) {
  const text::Translator say{reason_language};
  switch (error_number) {
    case ENOENT:
      return say("system.no-such-file");
    case EISDIR:
      return say("system.is-folder");
    case EEXIST:
    case ENOTDIR:
      return say("system.not-folder");
    case EACCES:
    case EROFS:
      return say("system.no-permission");
    case ENOSPC:
    case EDQUOT:
      return say("system.disk-full");
    default:
      return std::generic_category().message(error_number);
  }
}

void fail_to_write(const fs::path& path, int error_number) {
  throw MachineError("system.cannot-write", text::printable(path.native()),
                     reason_for(error_number));
}

void fail_system(std::string_view call) {
  const std::string reason = reason_for(errno);
  throw MachineError("system.call-failed", call, reason);
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

std::string read_once(int descriptor, std::size_t most) {
  std::string bytes(most, '\0');
  bytes.resize(std::max<ssize_t>(0, read(descriptor, bytes.data(), most)));
  return bytes;
}

void require_plain_file(const fs::path& path) {
  std::error_code fault;
  const fs::file_status status = fs::status(path, fault);
  if (fs::is_regular_file(status)) return;
  if (!fault && !fs::is_directory(status)) {
    throw text::error("system.not-plain", text::printable(path.native()));
  }
  errno = fault ? fault.value() : EISDIR;
  fail_to_read(path);
}

bool is_there(const fs::path& path) {
  std::error_code fault;
  return fs::exists(fs::symlink_status(path, fault));
}

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault))
    names.push_back(entry.path().filename());
  return names;
}

void require_new_or_empty(const fs::path& folder) {
  std::error_code fault;
  const bool is_empty = fs::is_directory(folder, fault) && fs::is_empty(folder, fault);
  if (folder.empty() || (fs::exists(folder, fault) && !is_empty)) {
    throw text::error("export.not-empty", text::printable(folder.native()));
  }
}

text::ByteSource open_source(const fs::path& path) {
  const auto file =
      std::make_shared<Descriptor>(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                               : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file->get() < 0) fail_to_read(path);
  return [file, path](std::span<char> buffer) {
    for (;;) {
      const ssize_t size = read(file->get(), buffer.data(), buffer.size());
      if (size >= 0) return static_cast<std::size_t>(size);
      if (errno != EINTR) fail_to_read(path);
    }
  };
}

std::string read_file(const fs::path& path, std::size_t most_mebibytes) {
  const text::ByteSource source = open_source(path);
  std::string bytes;
  std::array<char, 16384> piece;
  for (std::size_t size = source(piece); size > 0; size = source(piece)) {
    bytes.append(piece.data(), size);
    if (bytes.size() > most_mebibytes << 20) {
      throw text::error("system.too-large", text::printable(path.native()), most_mebibytes);
    }
  }
  return bytes;
}

std::optional<std::string> try_to_read(const fs::path& path, std::size_t most_mebibytes) {
  try {
    require_plain_file(path);
    return read_file(path, most_mebibytes);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (file.get() < 0 || !write_all(file.get(), bytes)) fail_to_write(path, errno);
}

void make_folder(const fs::path& path) {
  std::error_code fault;
  fs::create_directories(path, fault);
  if (fault) fail_to_write(path, fault.value());
}

// Folders are hoisted rather than entered, so that no depth of nesting is too deep.
void empty_folder(const fs::path& folder) {
  std::error_code fault;
  const auto list = [&](const fs::path& parent) {
    fs::permissions(parent, fs::perms::owner_all, fs::perm_options::add, fault);
    return std::vector<fs::path>(fs::directory_iterator(parent, fault), {});
  };
  const auto is_folder = [&](const fs::path& path) {
    return fs::is_directory(fs::symlink_status(path, fault));
  };
  std::vector<fs::path> pending = list(folder);
  for (std::size_t hoisted = 0; !pending.empty();) {
    const fs::path path = std::move(pending.back());
    pending.pop_back();
    if (std::remove(path.c_str()) == 0 || !is_folder(path)) continue;
    for (const fs::path& child : list(path)) {
      if (std::remove(child.c_str()) == 0 || !is_folder(child)) continue;
      fs::permissions(child, fs::perms::owner_all, fault);
      do {
        fs::rename(child, folder / (".hoisted" + std::to_string(++hoisted)), fault);
      } while (fault == std::errc::directory_not_empty || fault == std::errc::not_a_directory);
      pending.push_back(folder / (".hoisted" + std::to_string(hoisted)));
    }
    fs::remove(path, fault);
  }
}

TemporaryFolder::TemporaryFolder() {
  const std::string chosen = environment_value("TMPDIR");
  const fs::path parent = fs::absolute(chosen.empty() ? "/tmp" : chosen);
  std::string name = parent / "cardgame-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail_to_write(parent, errno);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  empty_folder(path_);
  rmdir(path_.c_str());
}

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace cardgame::os
