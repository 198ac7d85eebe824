// Where a solution is compiled and run: inside bubblewrap, under Landlock, or with limits alone.
#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "os/spawn.hpp"
#include "run/confinement.hpp"

namespace cardgame::run {

namespace fs = std::filesystem;
using os::Arguments;

// With neither of the two, there are only the limits.
struct Sandbox {
  fs::path bubblewrap{};
  bool sizes_tmpfs = false;  // bubblewrap 0.7 and later
  int landlock_version = 0;

  // Each tries one, and throws MachineError, with the reason, where it cannot work.
  static Sandbox with_bubblewrap();
  static Sandbox with_landlock();
};

// What the sandbox shows so that this program can run: itself, or the installation around it.
std::vector<fs::path> paths_for_tool(const fs::path& program);
std::vector<fs::path> paths_matching(const std::string& pattern);

// A solution's temporary folder, and the sandboxes that see it.
class SolutionFolder {
 public:
  // `shown` is what they see beside the system's programs and libraries.
  SolutionFolder(Sandbox sandbox, std::vector<fs::path> shown);

  [[nodiscard]] fs::path outside(const fs::path& name = {}) const;
  [[nodiscard]] std::string inside(const fs::path& name = {}) const;  // as a job sees it

  // For a solution that looks for its input beside its own file.
  void offer_input_file(bool is_offered) const;

  Arguments supervisor_command(bool writable);

  // Throws MachineError if the folder is full, or if `to_execute` and it forbids that.
  void require_usable(bool to_execute) const;
  [[noreturn]] void fail_as_full() const;

 private:
  [[nodiscard]] Grant grant(const fs::path& scratch, bool writable) const;

  Sandbox sandbox_;
  std::vector<fs::path> shown_;
  os::TemporaryFolder folder_;
  std::atomic<int> scratch_folders_ = 0;
};

}  // namespace cardgame::run
