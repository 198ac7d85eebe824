// The folder of --feedback. Only what an earlier run wrote there is ever replaced or removed.
#pragma once

#include <filesystem>

#include "classroom/feedback.hpp"
#include "os/locked_folder.hpp"

namespace cardgame::cli {

// Whatever throws Error has written nothing.
class FeedbackFolder {
 public:
  // Throws Error if the folder holds other files, or feedback on another problem.
  FeedbackFolder(std::filesystem::path folder, const Problem& problem, Reveal reveal,
                 Translator say);

  // As the run began.
  [[nodiscard]] const classroom::MarkBook& earlier() const { return earlier_; }

  // Before the work of checking: throws Error if these students could not be written.
  void expect(const classroom::Classroom& classroom) const;

  // Kept in memory until `write`.
  void add(const classroom::Classroom& classroom, const classroom::Student& student);
  // Adds to the folder as it is by now. `class_id` is as for `classroom::add_to`.
  classroom::Changes write(const std::string& class_id);

 private:
  [[nodiscard]] bool is_ours(const std::string& name) const;
  void require_ours(const std::string& name) const;
  void require_feedback_alone() const;
  void require_rows(const classroom::MarkBook& book, const std::set<std::string>& pages) const;
  void finish(os::LockedFolder& locked) const;
  [[nodiscard]] classroom::MarkBook read(os::LockedFolder& locked) const;

  std::filesystem::path folder_;
  const Problem& problem_;
  Reveal reveal_;
  Translator say_;
  classroom::MarkBook earlier_;
  classroom::MarkBook checked_;
  std::map<std::string, classroom::File> pages_;  // by student
};

}  // namespace cardgame::cli
