#include <cstdlib>

#include "check/causes/detectors.hpp"

namespace cardgame::check {
namespace {

using Kind = Remark::Kind;

// Below this size it is the method that is slow, and not its calls.
constexpr std::size_t size_that_needs_loops = 1000;
constexpr int largest_shared_box = 127;

bool strains_limits(const Subject& subject, const Run* failure) {
  const Result& result = subject.result;
  const Run& largest = failure != nullptr ? *failure : subject.plain.history()[result.cases - 1];
  if (std::max(largest.test.size, result.passed_up_to) < size_that_needs_loops) return false;
  if (failure != nullptr) return result.verdict == Verdict::TLE || result.verdict == Verdict::MLE;
  const RunLimits& limits = subject.options.limits;
  return result.peak_seconds > limits.seconds / (subject.options.host.is_slow ? 1 : 2) ||
         result.peak_memory > limits.memory / 2;
}

bool boxes_may_be_the_cause(const Run& failure, const Cause& known) {
  if (!known.mistakes.empty() ||
      (failure.verdict() != Verdict::WA && failure.verdict() != Verdict::RE)) {
    return false;
  }
  const std::string numbers = failure.test.input + failure.test.expected;
  for (const char& digit : numbers) {
    if (std::strtoll(&digit, nullptr, 10) > largest_shared_box) return true;
  }
  return false;
}

}  // namespace

Findings find_in_source(const Subject& subject, const Run* failure, const Cause& known,
                        bool lacks_traces) {
  Findings found;
  std::vector<Remark> remarks = subject.solution.remarks;
  if (failure != nullptr && subject.solution.dear_remarks)
    append(remarks, if_found(subject.solution.dear_remarks));
  for (const Remark& remark : remarks) {
    const auto warn = [&](Rank rank, const char* id) {
      found.push_back({.rank = rank, .line = remark.line, .warning = Message(id)});
    };
    // A mistake that only a trace shows would outrank the name, and may be the true one.
    const auto suspect = [&](Verdict verdict, const char* id) {
      if (!lacks_traces || subject.result.verdict != verdict || known.is_outside_the_method())
        return;
      found.push_back({.rank = Rank::unseen, .forbids_names = true});
      warn(Rank::aside, id);
    };
    const Kind kind = remark.kind;
    if (kind == Kind::recursion && strains_limits(subject, failure))
      warn(Rank::aside, "warning.slow-recursion");
    if (failure == nullptr) continue;
    if (kind == Kind::no_return) warn(Rank::source, "warning.return-type");
    if (kind == Kind::unset) warn(Rank::source, "warning.uninitialized");
    if (kind == Kind::no_address) warn(Rank::source, "warning.scanf-address");
    if (kind == Kind::shared_rows && known.rank != Rank::seen)
      warn(Rank::source, "warning.shared-rows");
    if (kind == Kind::compared_boxes) {
      const bool is_blamed = boxes_may_be_the_cause(*failure, known);
      warn(is_blamed ? Rank::source : Rank::aside,
           is_blamed ? "warning.boxed-equality" : "warning.boxed-equality-later");
    }
    // A trace sees the sharing, but only guesses at the line that made it.
    if (kind == Kind::may_share_rows && known.names("shared-rows"))
      found.push_back({.rank = Rank::seen, .line = remark.line});
    if (kind == Kind::may_share_rows) suspect(Verdict::WA, "warning.may-share-rows");
    if (kind == Kind::may_share_list) suspect(Verdict::WA, "warning.may-share-list");
    if (kind == Kind::may_not_write_memo) suspect(Verdict::TLE, "warning.may-not-write-memo");
  }
  return found;
}

}  // namespace cardgame::check
