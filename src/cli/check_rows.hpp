// A row for each solution: in a table, as JSON and as CSV.
#pragma once

#include "check/check.hpp"

namespace cardgame::cli {

struct Checked {
  std::string file;
  std::string label{};                    // its path without the folder that the whole class shares
  std::optional<check::Report> report{};  // none if the file could not be checked
  std::string error{};                    // why not
  std::string reason{};                   // the same, for a row that has the file's name already
  bool machine_failed = false;
  std::string saved_as{};  // the counterexample's .in file, if there is one
};

std::string shown_name(const std::string& path);
std::string file_name_for(const Checked& checked);  // its label, as one part of a path

// What the terminal's summary and the feedback's index share.
Table class_table(const Game& game, const std::vector<Checked>& all, Reveal reveal, Translator say);
std::string totals(const std::vector<Checked>& all, Translator say);
std::vector<std::pair<std::string, std::size_t>> tally(
    const std::vector<Checked>& all);  // most first

std::string summary_table(const Game& game, const std::vector<Checked>& all, Reveal reveal,
                          Translator say);
std::string json_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say);
std::string csv_header();
std::string csv_row(const Game& game, const Checked& checked, std::uint64_t seed, Translator say);

}  // namespace cardgame::cli
