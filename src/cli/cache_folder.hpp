// The user's cache folder. A file there is named by the SHA-256 of its key, so one problem's folder
// cannot plant a value for another's.
#pragma once

#include <filesystem>

#include "folder/files.hpp"

namespace cardgame::cli {

class CacheFolder : public folder::Store {
 public:
  static constexpr std::size_t most_mebibytes = 1024;  // the least recently used go first

  CacheFolder();

  std::optional<std::string> find(const Key& key) override;
  void keep(const Key& key, const std::function<std::string()>& make) override;

 private:
  [[nodiscard]] std::filesystem::path path_of(const Key& key) const;
  void make_room(std::uintmax_t needed) const;

  std::filesystem::path folder_;  // empty if the user has none
  std::string program_;           // tells this build of ours, since another may make other values
};

}  // namespace cardgame::cli
