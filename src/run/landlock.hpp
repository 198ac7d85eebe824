// Landlock, with which a process gives up all files but those listed. It needs no privilege.
#pragma once

#include <cstdint>

#include "os/files.hpp"

namespace cardgame::run {

// The kernel's ABI. 0, with errno set, if it has no Landlock.
int landlock_version();

class Ruleset {
 public:
  enum class Use { read, device, write };

  // It allows nothing yet. Throws MachineError.
  explicit Ruleset(int version);

  // Both allocate nothing, so they can follow a fork. False, with errno set, on failure.
  [[nodiscard]] bool allow(int file_or_folder, Use use) const;
  [[nodiscard]] bool bind_this_thread() const;  // and all that it starts, for good

 private:
  std::uint64_t known_rights_;
  os::Descriptor rules_;
};

}  // namespace cardgame::run
