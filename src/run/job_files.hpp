// The files in a job's working folder.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "languages/harness.hpp"
#include "os/files.hpp"
#include "run/job.hpp"

namespace cardgame::run {

class JobFiles {
 public:
  explicit JobFiles(const Job& job) {
    for (const auto& [name, bytes] : job.files) os::write_file(name, bytes);
    for (const auto& [name, target] : job.links) std::filesystem::create_symlink(target, name);
    input_ = os::Descriptor(open(input_file, O_RDONLY | O_CLOEXEC));
    const std::array<timespec, 2> never_read{{{0, 0}, {0, UTIME_OMIT}}};
    futimens(input_.get(), never_read.data());
  }

  [[nodiscard]] int input() const { return input_.get(); }

  void add_what_is_left(JobResult& result) const {
    result.answer = read_left(languages::answer_file, 256);
    result.variables = read_left(languages::variables_file, 65536);
    // Reading it as the standard input moves it, and reading it by a name stamps it.
    struct stat status {};
    result.read_input =
        lseek(input(), 0, SEEK_CUR) > 0 || (fstat(input(), &status) == 0 && status.st_atime != 0);
  }

 private:
  // The solution may have put a link or a pipe there.
  static std::string read_left(const char* name, std::size_t most) {
    const os::Descriptor file(open(name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    return file.get() < 0 ? "" : os::read_once(file.get(), most);
  }

  os::Descriptor input_;
};

}  // namespace cardgame::run
