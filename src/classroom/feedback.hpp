// Pages to hand back: one for each student, and an index for the teacher. None has a script.
#pragma once

#include "classroom/classroom.hpp"

namespace cardgame::classroom {

// The embedded file feedback.css.
std::string_view feedback_file(std::string_view name);

struct File {
  std::string name;
  std::string text;
};

struct Feedback {
  const Classroom& classroom;
  Reveal reveal;
  Translator say;

  // It names no other student, and does not link to the index.
  [[nodiscard]] File page_for(const Student& student) const;
  // The marks, and then the index. They need no report's sections or source.
  [[nodiscard]] std::vector<File> for_the_teacher() const;
};

}  // namespace cardgame::classroom
