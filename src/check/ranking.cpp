#include <algorithm>

#include "check/finding.hpp"

namespace cardgame::check {

bool Cause::names(std::string_view mistake) const {
  return std::count(mistakes.begin(), mistakes.end(), mistake) > 0;
}

Cause ranked(Findings findings) {
  Cause cause;
  for (const Finding& one : findings) {
    append(cause.notes, one.notes);
    if (one.warning && one.line) cause.warnings.push_back({*one.line, *one.warning});
  }
  sort_by(findings, &Finding::rank);
  for (Finding& one : findings) {
    const bool is_named = !cause.mistakes.empty();
    if (!is_named && !cause.doubt) cause.doubt = one.doubt;
    cause.forbids_names |= one.forbids_names;
    if (!is_named && !cause.forbids_names && !one.mistakes.empty()) {
      cause.rank = one.rank;
      cause.mistakes = one.mistakes;
      cause.evidence = one.evidence;
      cause.fix = one.fix;
      cause.needs_input_file = one.needs_input_file;
      cause.sieve = one.sieve;
    }
    if (!cause.line && one.rank != Rank::aside) cause.line = one.line;
    if (!cause.slowness) cause.slowness = one.slowness;
    if (!cause.table) cause.table = std::move(one.table);
    if (cause.other_problem.empty()) cause.other_problem = one.other_problem;
  }
  return cause;
}

}  // namespace cardgame::check
