// One file that was handed in, and what became of it.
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

// For one with a counterexample: the deal, or its file if it is too large to read.
std::string deal_cell(const Game& game, const Checked& checked);
// Why a file has no run to show: its first error, or the note on it.
std::string first_error(const Checked& checked, Translator say);

}  // namespace cardgame::cli
