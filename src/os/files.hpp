// Files and descriptors, with errors that a user can read.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/decoder.hpp"
#include "text/messages.hpp"

namespace cardgame::os {

namespace fs = std::filesystem;

// Why a system call failed. Common reasons come from the catalogue; the rest are the system's.
void set_reason_language(Language language);
std::string reason_for(int error_number);

// Throws MachineError for the call that has just set errno.
[[noreturn]] void fail_system(std::string_view call);
[[noreturn]] void fail_to_write(const fs::path& path, int error_number);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

// False, with errno set, if not everything could be written.
bool write_all(int descriptor, std::string_view bytes);

// What one call of read() gives. Empty if that fails.
std::string read_once(int descriptor, std::size_t most);

// "-" is standard input. Throws Error, at once or on reading.
text::ByteSource open_source(const fs::path& path);
std::string read_file(const fs::path& path, std::size_t most_mebibytes);

// Throws Error for a folder, and for a pipe or a device, whose reading might never end.
void require_plain_file(const fs::path& path);
// Nothing unless it is a plain file, is no larger than that, and can be read.
std::optional<std::string> try_to_read(const fs::path& path, std::size_t most_mebibytes);

// Even as a link that leads nowhere.
bool is_there(const fs::path& path);
// None if the folder cannot be read.
std::vector<std::string> names_in(const fs::path& folder);

// Throws Error.
void require_new_or_empty(const fs::path& folder);

// These throw MachineError.
void write_file(const fs::path& path, std::string_view bytes);
void make_folder(const fs::path& path);

// Removes what is in a folder, even if its owner has taken the permissions away.
void empty_folder(const fs::path& folder);

class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

std::string environment_value(const char* name);

}  // namespace cardgame::os
