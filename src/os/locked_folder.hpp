// Changes several files of a folder as one. They are written aside first, and once that is whole,
// moving them in is sure to be finished: by this process, or by the next one that locks the folder.
#pragma once

#include <vector>

#include "os/files.hpp"

namespace cardgame::os {

// All throw MachineError.
class LockedFolder {
 public:
  explicit LockedFolder(fs::path folder);  // waits for any other process
  LockedFolder(const LockedFolder&) = delete;
  LockedFolder& operator=(const LockedFolder&) = delete;
  ~LockedFolder();

  // With no bytes, the file is to be removed.
  void write_aside(const std::string& name, std::string_view bytes);
  // From here on, what was written aside is due.
  void promise();

  // The names that are yet to be moved in.
  [[nodiscard]] std::vector<std::string> due() const;
  // In this order.
  void move_in(const std::vector<std::string>& names);

 private:
  fs::path folder_;
  fs::path aside_ = folder_ / ".cardgame-aside";
  fs::path due_ = folder_ / ".cardgame-due";
  Descriptor lock_;
};

}  // namespace cardgame::os
