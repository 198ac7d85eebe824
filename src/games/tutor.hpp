// What a game can tell from traces of a solution.
#pragma once

#include <span>

#include "check/review.hpp"
#include "games/lesson.hpp"
#include "text/deal.hpp"
#include "trace/trace.hpp"

namespace cardgame {

struct Traced {
  Deal deal;
  const trace::Trace& trace;
  std::optional<Score> answer;
  bool is_wrong;
};

// A mistake that was seen to happen.
struct Sighting {
  std::string mistake;
  std::optional<std::size_t> line;
  Message evidence;
};

// A game leaves null what it cannot tell.
struct Tutor {
  // Small deals, whose traces show what a solution's table means.
  std::vector<Deal> (*study_deals)() = nullptr;
  std::optional<TableReview> (*review)(const Traced& shown,
                                       std::span<const Traced> studies) = nullptr;
  std::optional<Sighting> (*sight)(const Traced&) = nullptr;
  Companion (*companion)(const Deal&, const trace::Trace&, text::Translator) = nullptr;
};

}  // namespace cardgame
