// What a host gives a problem folder: its files, and a place to keep what was made of them.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cardgame::folder {

// Paths start from the folder, and have slashes. Reading throws Error.
class Files {
 public:
  virtual ~Files() = default;

  [[nodiscard]] virtual std::string place() const = 0;  // its own path, as UTF-8
  [[nodiscard]] virtual const std::vector<std::string>& paths() const = 0;     // sorted
  [[nodiscard]] virtual std::string shown(const std::string& path) const = 0;  // in a message
  [[nodiscard]] virtual std::string text(const std::string& path) const = 0;   // as UTF-8
  [[nodiscard]] virtual nlohmann::ordered_json yaml(const std::string& path) const = 0;
  // third_party/testlib/testlib.h, from the nearest folder above that has it.
  [[nodiscard]] virtual std::optional<std::string> testlib_above() const = 0;
};

// It may forget anything, and never fails.
class Store {
 public:
  using Key = std::vector<std::string_view>;  // all that the value was made from

  virtual ~Store() = default;
  virtual std::optional<std::string> find(const Key& key) = 0;
  virtual void keep(const Key& key, const std::function<std::string()>& value) = 0;
};

}  // namespace cardgame::folder
