// The two layouts, and what reading them shares.
#pragma once

#include "classroom/file_kinds.hpp"
#include "classroom/names.hpp"
#include "folder/layout.hpp"
#include "text/json.hpp"

namespace cardgame::folder {

using classroom::folder_of;
using classroom::last_part;
using classroom::meant_extension;

Layout plain_layout(const Files& files);  // testcase-ac's, and oj's
Layout icpc_layout(const Files& files);

// For a host, before it lists or reads more. They throw Error.
void require_few_files(std::size_t count, const std::string& shown);
void require_small(const Files& files, const std::string& path, std::uint64_t bytes);

// The path of its table of examples.
std::optional<std::string> table_in(const Files& files);

// Of all that a zip or a chosen folder holds: where the problem lies, and its paths from there.
struct Sifted {
  std::string root;
  std::vector<std::string> paths;  // sorted
};
Sifted sift(std::vector<std::string> paths);

// Of the folders at the top, those that a layout looks into.
bool may_hold_files(std::string_view name);
bool is_clutter(std::string_view name, bool is_folder);

bool has(const Files& files, const std::string& path);
bool is_source(std::string_view path);
bool is_code(std::string_view path);  // a source or a header
std::size_t most_mebibytes_of(std::string_view path);
bool is_foreign_source(std::string_view path);
// Throws ProblemError for that source, unless the path is empty.
void refuse_any_foreign(const Files& files, const std::string& path);
inline bool is_among_icpc_tests(std::string_view path) {
  return path.starts_with("data/sample/") || path.starts_with("data/secret/");
}

// With the files beside it that it names, and testlib.h.
Program program_at(const Files& files, const std::string& path);

// A file of settings. A host may give any value as text.
class Settings {
 public:
  Settings(const Files& files, const std::string& path);  // empty if there is no such file

  // A key is a JSON pointer: "/limits/memory". A list gives its items, with spaces between.
  [[nodiscard]] std::string text(const std::string& key) const;
  [[nodiscard]] bool is_on(const std::string& key) const;
  // Nothing for 0 too. Throws ProblemError unless it is a number from `least` to `most`.
  [[nodiscard]] std::optional<double> number(const std::string& key, double least,
                                             double most) const;
  // Throws ProblemError for a key that has one of those words, in place of the key beside it.
  void require_spelling(const std::map<std::string, std::string>& keys) const;

 private:
  std::string file_;
  Json values_;
};

// The same, for a value from any file.
std::optional<double> number_in(std::string_view value, double least, double most,
                                std::string_view file, std::string_view key);

inline constexpr double least_seconds = 0.01;
inline constexpr double most_seconds = 600;
inline constexpr double most_megabytes = 16384;

}  // namespace cardgame::folder
