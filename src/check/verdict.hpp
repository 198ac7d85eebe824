// A run beside the right answer.
#pragma once

#include "check/runner.hpp"
#include "games/lesson.hpp"

namespace cardgame::check {

enum class Verdict { AC, WA, TLE, MLE, RE, OLE, CE };
std::string name_of(Verdict verdict);

struct Run : Outcome {
  Deal deal;
  Score expected = 0;

  [[nodiscard]] Verdict verdict() const;
  // The answer, if it is one plain whole number.
  [[nodiscard]] std::optional<Score> number() const;
};

inline bool is_too_large_to_read(const Deal& deal) { return deal.size() > 40; }

inline bool fails(const Run& run) { return run.verdict() != Verdict::AC; }

}  // namespace cardgame::check
