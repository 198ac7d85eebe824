// The sandbox where there are no namespaces: Landlock, and a filter of calls for what it lacks.
#pragma once

#include <span>

#include "os/spawn.hpp"
#include "run/landlock.hpp"

namespace cardgame::run {

// What a supervisor is told to allow its jobs. A path that does not exist is skipped.
struct Grant {
  int landlock_version = 0;  // 0 confines nothing: bubblewrap does it, or nobody
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> writable{};

  [[nodiscard]] os::Arguments words() const;
  static Grant from_words(std::span<char* const> words);
};

// Tries it, and gives Landlock's version. Throws MachineError where it cannot work.
int try_confinement();

// There is one in a supervisor, and it starts every job.
class Confinement {
 public:
  explicit Confinement(const Grant& grant);

  // As os::spawn. A job that cannot be confined does not start.
  [[nodiscard]] pid_t spawn(const os::Arguments& arguments, const std::vector<int>& descriptors,
                            const std::map<std::string, std::string>& added_environment) const;

 private:
  int landlock_version_;
  // They stay open: a rule on a file of /proc holds only while the kernel remembers that file.
  std::vector<std::pair<os::Descriptor, Ruleset::Use>> allowed_;
};

}  // namespace cardgame::run
