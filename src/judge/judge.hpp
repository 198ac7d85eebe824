// The one judge: it builds a solution on a host, checks it, and completes the report.
#pragma once

#include <variant>

#include "check/report.hpp"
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

// A suite, or one case of the user's own.
using Task = std::variant<Suite, Case>;

// Throws MachineError for what is not the solution's fault, and Error for a language that the
// problem cannot take.
check::Report judge(const Problem& problem, const Task& task, const Entry& entry,
                    const Options& options, Host& host);

}  // namespace cardgame::judge
