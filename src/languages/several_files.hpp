// A program in several files: what each says of the others, and how they lie in a workspace.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace cardgame::languages {

// What a file's text shows without a compiler.
struct Outline {
  bool may_start = false;               // it has a sign of a program or of `solution`
  std::vector<std::string> includes{};  // files and modules that it names, as it spells them
  std::set<std::string> defines{};      // at its top level
  std::set<std::string> uses{};
  bool can_be_linked = true;
};

struct Companion {
  std::string path;  // from the student's folder, in UTF-8
  std::string text;
  bool is_linked = false;  // a compiler must be given it, since no file names it

  bool operator==(const Companion&) const = default;
};

// The rest of the program that a source starts.
struct Companions {
  std::string folder{};  // of that source: from the student's, with its last slash
  std::vector<Companion> files{};

  bool operator==(const Companions&) const = default;
};

// In a workspace, those that need not lie beside the source.
inline constexpr const char* companions_folder = "own/";

}  // namespace cardgame::languages
