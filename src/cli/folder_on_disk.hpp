// A problem folder's files, from the disk. The folder may be a zip.
#pragma once

#include <filesystem>

#include "cli/zip.hpp"
#include "folder/files.hpp"

namespace cardgame::cli {

class FolderOnDisk final : public folder::Files {
 public:
  explicit FolderOnDisk(std::filesystem::path path);  // throws Error

  [[nodiscard]] std::string place() const override;
  [[nodiscard]] const std::vector<std::string>& paths() const override { return paths_; }
  [[nodiscard]] std::string shown(const std::string& path) const override;
  [[nodiscard]] std::string text(const std::string& path) const override;
  [[nodiscard]] nlohmann::ordered_json yaml(const std::string& path) const override;
  [[nodiscard]] std::optional<std::string> testlib_above() const override;

  // It differs from an earlier one's if a file has changed between them.
  [[nodiscard]] const std::string& stamp() const { return stamp_; }

 private:
  void list(const std::string& place);

  const std::filesystem::path given_;
  const std::filesystem::path real_;
  std::filesystem::path place_ = real_;  // with no .zip
  std::shared_ptr<Zip> zip_;
  std::string root_in_zip_;
  std::vector<std::string> paths_;
  std::string stamp_;
  std::size_t entries_ = 0;  // links to folders may go round in circles
};

}  // namespace cardgame::cli
