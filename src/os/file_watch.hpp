#pragma once

#include <filesystem>
#include <thread>

namespace cardgame::os {

// It polls: under WSL, a save by a Windows editor sends no event.
class FileWatch {
 public:
  explicit FileWatch(std::filesystem::path path) : path_(std::move(path)), seen_(stamp()) {}

  // Until the file has changed, is there, and has stopped changing.
  void wait_for_change() {
    for (Stamp last = seen_, now = stamp(); now == Stamp() || now == seen_ || now != last;
         now = stamp()) {
      last = now;
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    seen_ = stamp();
  }

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;  // empty for no file

  [[nodiscard]] Stamp stamp() const {
    std::error_code fault;
    const auto time = std::filesystem::last_write_time(path_, fault);
    return fault ? Stamp() : Stamp(time, std::filesystem::file_size(path_, fault));
  }

  std::filesystem::path path_;
  Stamp seen_;
};

}  // namespace cardgame::os
