// Reads the files of a zip, with nothing unpacked to the disk.
#pragma once

#include <minizip/unzip.h>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace cardgame::cli {

// Any call may throw Error.
class Zip {
 public:
  explicit Zip(const std::filesystem::path& path);

  [[nodiscard]] std::vector<std::string> names() const;
  // `admit` is told its size first, and may throw.
  std::string read(const std::string& name, const std::function<void(std::uint64_t)>& admit);

 private:
  const std::string shown_;
  const std::unique_ptr<void, int (*)(unzFile)> zip_;
  std::map<std::string, unz64_file_pos> places_;
  std::mutex mutex_;  // it has one current file
};

}  // namespace cardgame::cli
