// The system calls that a job may make under Landlock, which itself guards little but the contents
// of files. Any other fails with ENOSYS, so a call that a later kernel adds is refused too.
#pragma once

#include "os/files.hpp"

namespace cardgame::run {

// A call that is harmless or not by whom it is made, or at whom it is aimed. It waits for an
// answer.
enum class Question {
  aims_at_process,  // which is its first argument
  changes_mode,
  changes_times,
  leaves_group,
};
Question question_in(int call_number);

// Binds this thread and all that it starts, for good. The questions arrive on the descriptor.
// Throws MachineError.
os::Descriptor filter_calls();

// gatekeeper.cpp: puts the main thread, which is the caller, and all that it starts under the
// filter. The answers go on until the process ends. `writable` are the jobs' folders. Throws
// MachineError.
void start_gatekeeper(const std::vector<std::filesystem::path>& writable);

}  // namespace cardgame::run
