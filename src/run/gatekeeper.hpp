// A thread of the supervisor that answers the filter's questions. It decides by numbers alone, and
// never by a job's memory, which the job could change before the call goes on.
#pragma once

#include <filesystem>
#include <vector>

namespace cardgame::run {

// Puts the main thread, which is the caller, and all that it starts under the filter. The answers
// go on until the process ends. `writable` are the jobs' folders. Throws MachineError.
void start_gatekeeper(const std::vector<std::filesystem::path>& writable);

}  // namespace cardgame::run
