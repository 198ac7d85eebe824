// A row for each solution: in a table, as JSON and as CSV.
#pragma once

#include "check/check.hpp"

namespace cardgame::cli {

struct Checked {
  std::string file;
  std::optional<check::Report> report{};  // none if the file could not be checked
  std::string error{};                    // why not
  bool machine_failed = false;
  std::string saved_as{};  // the counterexample's .in file, if there is one
};

std::string summary_table(const Game& game, const std::vector<Checked>& all, Translator say);
std::string json_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say);
std::string csv_header();
std::string csv_row(const Game& game, const Checked& checked, std::uint64_t seed);

}  // namespace cardgame::cli
