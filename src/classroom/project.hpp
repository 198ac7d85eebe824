// A student's files as one language sees them, and which of them a source needs.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::classroom {

struct Part {
  std::string found_as;  // by the host
  std::string path;      // from the student's folder, and without Notepad's .txt
  std::optional<std::string> text;
  languages::Outline outline{};
};

struct Member {
  const Part* part;
  std::string path;  // as it is spelled where it is included
  languages::Bond bond;
  bool is_declared = true;
  const Part* rival = nullptr;
};

// `start` comes first.
std::vector<Member> program_of(const Part& start, std::span<const Part> parts,
                               const languages::Toolchain& toolchain);

}  // namespace cardgame::classroom
