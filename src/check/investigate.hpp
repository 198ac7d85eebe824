// From the runs of the suite to a report.
#pragma once

#include "check/check.hpp"

namespace cardgame::check {

// A solution in the style that is judged.
struct Subject {
  Trial& plain;  // it has run the suite, up to the first failure
  const Suite& suite;
  Style style;
  std::string_view source;
  const CheckOptions& options;
};

// `failure` is the suite's first, or null. More deals are run either way.
Report investigate(const Subject& subject, const Run* failure);

}  // namespace cardgame::check
