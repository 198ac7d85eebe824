// The folder of --feedback. Only what an earlier run wrote there is ever replaced or removed.
#pragma once

#include <filesystem>
#include <set>

#include "classroom/feedback.hpp"

namespace cardgame::cli {

class FeedbackFolder {
 public:
  // Throws Error, before anything is written, if another file would be lost.
  FeedbackFolder(std::filesystem::path folder, const std::vector<classroom::Student>& students,
                 bool is_one_file);

  void write(const classroom::File& file);
  // Once all is written: the pages of students who are no longer in the class.
  void remove_stale_pages();

 private:
  std::filesystem::path folder_;
  std::set<std::string> stale_;
};

}  // namespace cardgame::cli
