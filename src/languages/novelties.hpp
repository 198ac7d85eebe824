// A failure is the machine's fault if its toolchain is too old for the source.
#pragma once

#include "languages/toolchain.hpp"

namespace cardgame::languages {

using Version = std::array<int, 2>;

// `asking` prints it after `label`.
struct VersionQuery {
  Arguments asking;
  std::string_view label;
};

// Throws MachineError with the message `id`, whose arguments are the two versions and then `more`.
void require_version(Version least, const VersionQuery& query, Workspace& workspace, const char* id,
                     const Arguments& more = {});

// It is known by the compiler's own words, which name what it lacks or quote the line.
struct Novelty {
  std::string name;  // as the user is told it
  Version since;
  std::string error;
  Phrases also{};  // if any, one of these is in the same error
};

// For a build with errors. Throws MachineError.
void require_no_novelty(const std::vector<Novelty>& novelties, const VersionQuery& query,
                        const Build& build, const Submission& submission, Workspace& workspace);

}  // namespace cardgame::languages
