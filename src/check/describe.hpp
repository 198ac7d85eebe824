// A report for people and for programs. The terminal and the page each draw the sections.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "check/opening.hpp"

namespace cardgame::check {

inline constexpr std::size_t most_answer_kept = 200;
inline constexpr std::size_t most_printed_kept = 2000;  // bytes

inline const char* name_of(Style style) { return style == Style::program ? "program" : "function"; }

// A message whose arguments are the runs done and their total.
const char* message_id(Stage stage);

// A compiler's message gives nothing away, and a user's own deal is run to see all.
inline Reveal reveal_of_line(const Report& report) {
  return report.verdict == Verdict::CE || report.is_own_deal ? Reveal::deal : Reveal::cause;
}

// The first section is the verdict. Each says how much it gives away.
std::vector<Section> describe(const Game& game, const Report& report, Translator say);

// What the solution printed on the deal that is shown, on both streams, cut to `most_printed_kept`.
std::string printed_of(const Report& report);

// The keys of `check --json`, but for the solution's name.
nlohmann::ordered_json json_of(const Game& game, const Report& report, Translator say);

}  // namespace cardgame::check
