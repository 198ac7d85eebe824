// A report for people and for programs. The terminal and the page each draw the sections.
#pragma once

#include "report/opening.hpp"

namespace cardgame::check {

inline constexpr std::size_t most_answer_kept = 200;
inline constexpr std::size_t most_printed_kept = 2000;  // bytes

// A message whose arguments are the runs done and their total.
const char* message_id(Stage stage);

// What keeps a file from being judged on its idea gives nothing away.
inline Reveal reveal_of_line(const Report& report) {
  return report.verdict() == Verdict::CE || report.mended ? Reveal::deal : Reveal::cause;
}

// The first section is the verdict. Each says how much it gives away.
std::vector<Section> describe(const Problem& problem, const Report& report, Translator say);

// The keys of `check --json`, but for the solution's name.
nlohmann::ordered_json json_of(const Problem& problem, const Report& report, Translator say);

}  // namespace cardgame::check
