// What `check` found, for people and for programs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/check.hpp"

namespace cardgame::cli {

struct Checked {
  std::string file;
  std::optional<judge::Report> report{};  // none if the file could not be checked
  std::string error{};                    // why not
  std::string saved_as{};                 // the counterexample's .in file, if there is one
};

bool is_too_large_to_read(const Deal& deal);

// check_report.cpp: one solution in full.
std::string full_report(const Game& game, const Checked& checked, std::uint64_t seed,
                        Translator say);

// check_rows.cpp: a row for each solution.
std::string summary_table(const Game& game, const std::vector<Checked>& all, Translator say);
std::string json_line(const Game& game, const Checked& checked, std::uint64_t seed, Translator say);
std::string csv_header();
std::string csv_line(const Game& game, const Checked& checked, std::uint64_t seed);

}  // namespace cardgame::cli
