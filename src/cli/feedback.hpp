// Pages to hand back: one for each solution, and an index for the teacher. None has a script.
#pragma once

#include <filesystem>

#include "cli/checked.hpp"

namespace cardgame::cli {

// The embedded file feedback.css.
std::string_view feedback_file(std::string_view name);

class Feedback {
 public:
  // Throws Error unless the folder is new or empty.
  Feedback(std::filesystem::path folder, const Game& game, Reveal reveal, Translator say);

  // In the order of the index.
  void write_page(const Checked& checked);
  void write_index(const std::vector<Checked>& all) const;

 private:
  [[nodiscard]] std::string document(const std::string& title, const std::string& body) const;

  std::filesystem::path folder_;
  const Game& game_;
  Reveal reveal_;
  Translator say_;
  std::vector<std::string> pages_;
};

}  // namespace cardgame::cli
