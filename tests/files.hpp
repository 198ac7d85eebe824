#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace cardgame {

namespace fs = std::filesystem;

inline std::string bytes_of(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace cardgame
