// Asks a validator how far an input may go.
#pragma once

#include "folder/rows.hpp"

namespace cardgame::folder {

struct Range {
  std::int64_t low;
  std::int64_t high;
};

// Each call may throw SearchIsOver.
class Bounds {
 public:
  using Make = std::function<Rows(std::int64_t)>;

  Bounds(const Validate& validate, bool reads_into_ints)
      : validate_(validate), reads_into_ints_(reads_into_ints) {}

  bool allows(const Rows& rows) { return !complaint_about(rows); }

  // As testlib's refusal gives it.
  std::optional<Range> stated_range(const Rows& rows, Place place);
  // That, or else what trying finds. Nothing if the number is tied to the rest, or has no bound: a
  // validator that sets none does not speak for the problem.
  std::optional<Range> range(const Rows& rows, Place place);

  // The largest round number up to `high` that makes a legal input, or else `low`.
  std::int64_t roughly_largest(const Make& make, std::int64_t low, std::int64_t high);
  // The same to the last digit, which takes more runs.
  std::int64_t largest(const Make& make, std::int64_t low, std::int64_t high);

 private:
  std::optional<std::string> complaint_about(const Rows& rows);

  const Validate& validate_;
  bool reads_into_ints_;
  Budget budget_{400, 64'000'000};
};

}  // namespace cardgame::folder
