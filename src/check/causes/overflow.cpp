#include <algorithm>

#include "check/causes/detectors.hpp"

namespace cardgame::check {

// A hash may overflow on purpose, so a line that does it on a case that passes is not blamed.
// Where none passes that cannot be told, and it gets a warning.
Findings find_overflow(const Subject& subject, const Run& failure) {
  if (failure.verdict() != Verdict::WA && !failure.has(Fault::crash)) return {};
  std::optional<Trial> checked = subject.plain.through(Lens::bounds);
  if (!checked) return {};
  std::vector<Overflow> overflows = checked->run_once(Stage::inspecting, failure.test).overflows;
  if (overflows.empty()) return {};
  const Cases passed = passed_cases(subject.plain, 8);
  checked->run_until(Stage::inspecting, passed, [&](const Run& run) {
    for (const Overflow& harmless : run.overflows)
      std::erase_if(overflows, [&](const Overflow& one) { return one.line == harmless.line; });
    return overflows.empty();
  });
  if (overflows.empty()) return {};
  const auto& [line, sum, type] = overflows[0];
  const auto at = line > 0 ? std::optional(line) : std::nullopt;
  const Message warning("warning.overflow", sum, type);
  if (passed.empty() && !at) return {noted(warning)};
  if (passed.empty()) return {{.rank = Rank::source, .line = at, .warning = warning}};
  return {{Rank::overflow, {"signed-overflow"}, {Message("evidence.overflow", sum, type)}, at}};
}

}  // namespace cardgame::check
