#include "run/landlock.hpp"

#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

namespace cardgame::run {
namespace {

// The headers at hand may be older than the kernel that this runs on.
constexpr std::uint64_t right_to_move = 1 << 13;      // ABI 2
constexpr std::uint64_t right_to_truncate = 1 << 14;  // ABI 3
constexpr std::uint64_t scope_of_signals = 1 << 1;    // ABI 6
struct Handled {
  std::uint64_t files;
  std::uint64_t network;  // the filter allows no socket that could use it
  std::uint64_t scopes;
};

constexpr std::uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | right_to_truncate;

std::uint64_t rights_known_to(int version) {
  return (right_to_move - 1) | (version >= 2 ? right_to_move : 0) |
         (version >= 3 ? right_to_truncate : 0);
}

std::uint64_t rights_for(Ruleset::Use use) {
  constexpr std::uint64_t reading =
      LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
  if (use == Ruleset::Use::read) return reading;
  if (use == Ruleset::Use::device) return rights_of_a_file;
  // No symbolic links and no pipes: the supervisor works in these folders, and is not confined.
  return reading | rights_of_a_file | right_to_move | LANDLOCK_ACCESS_FS_MAKE_REG |
         LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
         LANDLOCK_ACCESS_FS_REMOVE_DIR;
}

}  // namespace

int landlock_version() {
  return static_cast<int>(std::max(
      0L, syscall(SYS_landlock_create_ruleset, nullptr, 0L, LANDLOCK_CREATE_RULESET_VERSION)));
}

Ruleset::Ruleset(int version) : known_rights_(rights_known_to(version)) {
  const Handled handled{known_rights_, 0, version >= 6 ? scope_of_signals : 0};
  rules_ = os::Descriptor(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (rules_.get() < 0) os::fail_system("landlock_create_ruleset");
}

bool Ruleset::allow(int file_or_folder, Use use) const {
  struct stat status {};
  if (fstat(file_or_folder, &status) != 0) return false;
  const std::uint64_t possible = S_ISDIR(status.st_mode) ? known_rights_ : rights_of_a_file;
  const landlock_path_beneath_attr rule{rights_for(use) & possible & known_rights_, file_or_folder};
  return syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

bool Ruleset::bind_this_thread() const {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_landlock_restrict_self, rules_.get(), 0) == 0;
}

}  // namespace cardgame::run
