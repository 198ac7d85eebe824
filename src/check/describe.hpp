// A report for people and for programs. The terminal and the page each draw the sections.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "check/check.hpp"

namespace cardgame::check {

inline constexpr std::size_t most_answer_kept = 200;
inline constexpr std::size_t most_printed_kept = 2000;  // bytes

inline bool is_too_large_to_read(const Deal& deal) { return deal.size() > 40; }
inline const char* name_of(Style style) { return style == Style::program ? "program" : "function"; }

std::string describe(Stage stage, std::size_t done, std::size_t total, Translator say);

// The first section is the verdict. Each says how much it gives away.
std::vector<Section> describe(const Game& game, const Report& report, Translator say);

// What the solution printed on the deal that is shown, on both streams, cut to `most_printed_kept`.
std::string printed_of(const Report& report);
std::optional<int> score_of(const Game& game, const Report& report);

// The keys of `check --json`, but for the solution's name.
nlohmann::ordered_json json_of(const Game& game, const Report& report, Translator say);

}  // namespace cardgame::check
