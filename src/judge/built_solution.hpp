// From a source to runners, with every lens that its language has.
#pragma once

#include "judge/host.hpp"

namespace cardgame::judge {

// A solution as it was handed in.
struct Entry {
  const languages::Toolchain& toolchain;
  std::string_view source;  // UTF-8
  std::string extension;    // in lower case, with its dot
  std::string name{};       // what messages call it; by default, what the compiler does
  std::optional<languages::Original> original{};  // if the source is an instrumented copy
  languages::Companions companions{};
};

class BuiltSolution {
 public:
  // Throws MachineError or CompilerStopped.
  BuiltSolution(const Problem& problem, const Entry& entry, Style judges, check::RunLimits limits,
                Host& host);
  BuiltSolution(const BuiltSolution&) = delete;
  BuiltSolution& operator=(const BuiltSolution&) = delete;

  // Without the runner of the other style, if one is `forced`.
  check::Solution runners(std::optional<Style> forced, std::optional<check::Lens> lens = {});
  // Whichever styles the problem takes. Null if it has none.
  check::Runner* program() { return program_.get(); }

  const std::unique_ptr<Workspace> workspace;
  const languages::Submission submission;
  const languages::Build build;

 private:
  class LensedRunner;

  // Null if it cannot be traced. Only one style is judged, so only one is asked for.
  check::Runner* tracing(const Launch& plain);

  const Problem& problem_;
  const languages::Toolchain& toolchain_;
  check::RunLimits limits_;
  Host& host_;
  std::optional<std::string> traced_source_;
  std::unique_ptr<BuiltSolution> traced_;
  std::unique_ptr<check::Runner> program_;
  std::unique_ptr<check::Runner> function_;
};

}  // namespace cardgame::judge
