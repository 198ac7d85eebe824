// The files in a job's working folder.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "os/files.hpp"
#include "run/channel.hpp"

namespace cardgame::run {

class JobFiles {
 public:
  explicit JobFiles(const Job& job) : job_(job) {
    for (const auto& [name, bytes] : job.files) os::write_file(name, bytes);
    for (const auto& [name, target] : job.links) std::filesystem::create_symlink(target, name);
    os::write_file(own_input, job.input);
    input_ = os::Descriptor(open(own_input, O_RDONLY | O_CLOEXEC));
    if (job.offers_input_file) std::filesystem::create_hard_link(own_input, check::input_file);
    if (!job.is_warm) unlink(own_input);
    const std::array<timespec, 2> never_read{{{0, 0}, {0, UTIME_OMIT}}};
    futimens(input_.get(), never_read.data());
  }

  [[nodiscard]] int input() const { return input_.get(); }

  void add_what_is_left(JobResult& result) const {
    namespace fs = std::filesystem;
    std::error_code fault;
    for (fs::recursive_directory_iterator
             entry(".", fs::directory_options::skip_permission_denied, fault),
         end;
         !fault && entry != end; entry.increment(fault)) {
      const std::string name = entry->path().native().substr(2);
      struct stat file {};
      if (lstat(name.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) continue;
      // Most runtimes ignore the signal for that, and go on.
      if (file.st_size >= job_.file_size) result.ending = Ending::file_size;
      if (name != own_input && name != check::input_file && !job_.files.contains(name) &&
          result.files.size() < most_files)
        result.files[name] = read_left(name, file.st_size);
    }
    // Reading it as the standard input moves it, and reading it by a name stamps it.
    struct stat status {};
    result.read_input =
        lseek(input(), 0, SEEK_CUR) > 0 || (fstat(input(), &status) == 0 && status.st_atime != 0);
  }

 private:
  static constexpr std::size_t most_files = 64;
  static constexpr const char* own_input = ".input";  // a runtime that stays up opens it by name

  // A runtime that stays up may have put a link or a pipe there by now.
  [[nodiscard]] std::string read_left(const std::string& name, std::size_t size) const {
    const os::Descriptor file(open(name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    return file.get() < 0 ? "" : os::read_once(file.get(), std::min(size, job_.kept_file_bytes));
  }

  const Job& job_;
  os::Descriptor input_;
};

}  // namespace cardgame::run
