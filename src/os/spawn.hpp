// Starts a child in a session of its own, with default signals and no descriptors but those given.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace cardgame::os {

using Arguments = std::vector<std::string>;

// arguments[0] is a full path. Returns -1, with errno set, if it cannot start.
pid_t spawn(const Arguments& arguments, const std::vector<int>& descriptors,
            const std::map<std::string, std::string>& added_environment = {});

// The same, but the child first calls `prepare`, which must not allocate. If that gives false, with
// errno set, the program does not start. It forks, so it is for a small process.
pid_t spawn_prepared(const Arguments& arguments, const std::vector<int>& descriptors,
                     const std::map<std::string, std::string>& added_environment,
                     const std::function<bool()>& prepare);

struct Pipe {
  Pipe();

  Descriptor reading;
  Descriptor writing;
};

// Runs one of the machine's own tools, with no limits, and gives what it printed on both streams.
struct ToolResult {
  bool succeeded;
  std::string output;
};
ToolResult run_tool(const Arguments& arguments);

// The first executable of that name on the PATH, or an empty path.
fs::path find_program(const std::string& name);

}  // namespace cardgame::os
