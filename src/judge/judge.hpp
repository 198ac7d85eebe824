// The one judge: it builds a solution on a host, checks it, and completes the report.
#pragma once

#include "judge/built_solution.hpp"

namespace cardgame::judge {

inline constexpr std::size_t most_source_mebibytes = 1;

struct Options {
  check::CheckOptions checking;
  std::optional<Style> forced_style{};
  std::optional<double> seconds{};
  std::optional<std::int64_t> megabytes{};
  // Told a failing verdict once it is sure, while its cause is still sought. It may never be.
  std::function<void(check::Verdict)> on_verdict{};
};

// Throws MachineError for what is not the solution's fault.
check::Report judge(const Game& game, const check::Suite& suite, const Entry& entry,
                    const Options& options, Host& host);

}  // namespace cardgame::judge
