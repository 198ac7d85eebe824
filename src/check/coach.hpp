// What only one who knows a problem's own ideas can tell. By default, nothing.
#pragma once

#include "check/finding.hpp"

namespace cardgame::check {

using TracedRuns = std::vector<const Run*>;

// How a wrong answer differs from the best game.
struct Miss {
  std::string words;
  bool tells_where = false;  // and not only that it is too high or too low
};

class Coach {
 public:
  virtual ~Coach() = default;

  // The mistakes that explain every run, after `confirming` more. `failure` is the smallest.
  virtual Findings diagnose(Trial&, const Run& /*failure*/, std::size_t /*confirming*/) const {
    return {};
  }
  // For a wrong answer or a crash: whether it would be far too slow even when that is mended.
  virtual Findings look_ahead(Trial&) const { return {}; }
  // The largest that can be traced, to try when a failure will not shrink to that size.
  [[nodiscard]] virtual Cases traceable_cases() const { return {}; }
  // Small ones, whose traces show what a solution's table means.
  [[nodiscard]] virtual Cases study_cases() const { return {}; }
  // The first run is the wrong answer that is shown, and the others are of the study cases.
  [[nodiscard]] virtual Findings sight(const TracedRuns&) const { return {}; }
  [[nodiscard]] virtual Findings review(const TracedRuns&) const { return {}; }
  // Problems that are mistaken for this one.
  [[nodiscard]] virtual std::vector<const Problem*> relatives() const { return {}; }

  // Nothing unless the answer could come of a wrong idea.
  [[nodiscard]] virtual std::optional<Miss> miss(const Run&, Translator) const { return {}; }
  [[nodiscard]] virtual Section best_game(const Case&, Translator) const { return {}; }
  [[nodiscard]] virtual WorkedMethod method(const Case&, bool /*is_forward*/, Translator) const {
    return {};
  }
  [[nodiscard]] virtual std::optional<Picture> picture(const Case&, Translator) const { return {}; }
  [[nodiscard]] virtual std::optional<Companion> companion(const Case&, const trace::Trace&,
                                                           Translator) const {
    return {};
  }
};

inline const Coach& coach_of(const Problem& problem) {
  static const Coach silent;
  return problem.coach() != nullptr ? *problem.coach() : silent;
}

}  // namespace cardgame::check
