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
  std::vector<std::string> includes{};  // files and modules that it names, as paths
  std::set<std::string> defines{};      // at its top level
  std::set<std::string> uses{};
  std::set<std::string> declares{};  // of those, the ones that it says are elsewhere
  std::string package{};             // the word by which a file elsewhere asks for it
  bool can_be_linked = true;
  bool widens_its_path = false;  // so a module may lie in any folder
};

// How surely a file is a part of a program. The surest comes first.
enum class Bond {
  included,  // another part names the file
  linked,    // it defines a name that is used, and lies where it would be looked for
  far,       // the same, from a folder that may hold other work
};

struct Companion {
  std::string path;  // from the student's folder, in UTF-8
  std::string text;
  Bond bond = Bond::included;
  bool is_declared = true;  // and not just called, as a library's `max` might be
  std::string rival{};      // another file that would do as well

  bool operator==(const Companion&) const = default;
};

// The rest of the program that a source starts.
struct Companions {
  std::string folder{};  // of that source: from the student's, with its last slash
  std::vector<Companion> files{};
  bool may_lack_a_part = false;  // one lies loose in the class's folder, and may be anyone's

  bool operator==(const Companions&) const = default;
};

// In a workspace, those that need not lie beside the source.
inline constexpr const char* companions_folder = "cardgame_own/";

}  // namespace cardgame::languages
