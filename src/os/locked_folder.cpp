#include "os/locked_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <functional>

namespace cardgame::os {
namespace {

struct Move {
  fs::path from;
  fs::path to;

  // It can be done twice, and after a fork.
  [[nodiscard]] bool succeeds() const {
    struct stat file {};
    if (lstat(from.c_str(), &file) != 0) return errno == ENOENT;
    if (file.st_size > 0) return std::rename(from.c_str(), to.c_str()) == 0;
    return (unlink(to.c_str()) == 0 || errno == ENOENT) && unlink(from.c_str()) == 0;
  }
};

void discard(const fs::path& folder) {
  std::error_code fault;
  fs::remove_all(folder, fault);
}

}  // namespace

// A file system with no locks goes without.
LockedFolder::LockedFolder(fs::path folder)
    : folder_(std::move(folder)), lock_(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (lock_.get() < 0 || access(folder_.c_str(), W_OK) != 0) fail_to_write(folder_, errno);
  flock(lock_.get(), LOCK_EX);
  discard(aside_);
}

LockedFolder::~LockedFolder() { discard(aside_); }

void LockedFolder::write_aside(const std::string& name, std::string_view bytes) {
  if (mkdir(aside_.c_str(), 0777) != 0 && errno != EEXIST) fail_to_write(folder_, errno);
  const Descriptor file(
      open((aside_ / name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file.get() < 0 || !write_all(file.get(), bytes) ||
      (fsync(file.get()) != 0 && errno != EINVAL))
    fail_to_write(folder_ / name, errno);
}

void LockedFolder::promise() {
  if (std::rename(aside_.c_str(), due_.c_str()) != 0) fail_to_write(folder_, errno);
}

std::vector<std::string> LockedFolder::due() const {
  std::error_code fault;
  return fs::is_directory(fs::symlink_status(due_, fault)) ? names_in(due_)
                                                           : std::vector<std::string>();
}

// A child in a session of its own does the moving, so that a kill does not stop it half-way. What
// it leaves undone is tried again here, where a fault can be told.
void LockedFolder::move_in(const std::vector<std::string>& names) {
  std::vector<Move> moves;
  moves.reserve(names.size());
  for (const std::string& name : names) moves.push_back({due_ / name, folder_ / name});
  const auto first_failure = [&] {
    return std::find_if_not(moves.begin(), moves.end(), std::mem_fn(&Move::succeeds));
  };
  const pid_t child = moves.empty() ? -1 : fork();
  if (child == 0) {
    setsid();
    _exit(first_failure() == moves.end() ? rmdir(due_.c_str()) : 1);
  }
  if (child > 0) waitpid(child, nullptr, 0);
  if (const auto failed = first_failure(); failed != moves.end()) fail_to_write(failed->to, errno);
  rmdir(due_.c_str());
}

}  // namespace cardgame::os
