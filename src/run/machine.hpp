// What all the files of one call share: the sandbox, the pool, and where the toolchains are.
#pragma once

#include <map>
#include <mutex>

#include "languages/toolchain.hpp"
#include "run/pool.hpp"
#include "run/sandbox.hpp"

namespace cardgame::run {

class Machine {
 public:
  Machine(Sandbox chosen, std::size_t jobs) : sandbox(std::move(chosen)), pool(jobs) {}

  // Nothing if its program is not on the PATH. Throws MachineError if it is there and fails.
  std::optional<languages::Installation> locate(const languages::Toolchain& toolchain);

  const Sandbox sandbox;
  Pool pool;

 private:
  std::mutex mutex_;
  std::map<std::string, languages::Installation> located_;
};

// What the sandbox must show of it.
std::vector<fs::path> paths_of(const languages::Toolchain& toolchain,
                               const languages::Installation& tools);

}  // namespace cardgame::run
