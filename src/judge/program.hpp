// A solution that is ready to run, and the verdict of one run.
#pragma once

#include <optional>
#include <string>

#include "games/game.hpp"
#include "judge/languages/language.hpp"

namespace cardgame::judge {

enum class Verdict { AC, WA, TLE, MLE, RE, OLE, CE };
std::string name_of(Verdict verdict);

struct RunLimits {
  double seconds;
  std::int64_t memory;
};

struct Run {
  Deal deal;
  Verdict verdict = Verdict::AC;
  Score expected = 0;
  std::string output;  // without the blanks around it
  std::string errors;
  std::optional<Error> cause;  // of any verdict but AC and WA
  bool stack_overflow = false;
  double seconds = 0;
  std::int64_t memory = 0;
};

struct Program {
  const Game& game;
  Build build;
  Style style;
  RunLimits limits;
  std::size_t confirming_deals = 100;  // to run before a mistake is named

  [[nodiscard]] Run run(Worker& worker, const Deal& deal) const;
};

}  // namespace cardgame::judge
