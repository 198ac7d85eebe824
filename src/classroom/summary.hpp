// A class at a glance, in words. The terminal, the feedback's index and the page each draw it.
#pragma once

#include "classroom/classroom.hpp"

namespace cardgame::classroom {

// Those that follow the student's name.
struct Column {
  std::string id;
  std::string heading;
  char side;  // l or r
};
std::vector<Column> columns_of(const Problem& problem, Translator say);

// One for each column.
std::vector<std::string> cells_of(const Problem& problem, const Submission& submission,
                                  Reveal reveal, Translator say);

// Empty for a student with one file.
std::string one_of_several(const Student& student, Translator say);
// Its file, verdict and marks, in a line.
std::string headline(const Submission& submission, Translator say);

// Why a judge might give another mark. Empty if nothing says so.
std::string doubt_about(const Problem& problem, const Submission& submission, Translator say);

// What the totals and the tally know of a student.
struct Standing {
  std::string name;
  std::size_t files = 1;
  bool is_judged = false;
  bool passed = false;
  std::vector<std::string> mistakes{};  // of the solution that counts
  bool only_differs = false;            // on a guessed input, so it has no mark

  // A mark is not traded for none.
  [[nodiscard]] bool outlasts(const Standing& later) const { return is_judged && !later.is_judged; }
};
Standing standing_of(const Student& student);
// Their earlier work, if it outlasts this.
const Student& as_marked(const Student& student);
// The same, unless this is still waiting.
const Student& as_shown(const Student& student);
std::vector<Standing> standings_of(const Classroom& classroom);

std::string totals(const std::vector<Standing>& students, Translator say);

struct CommonMistake {
  std::string id;
  std::string title;
  std::size_t students;
};
// The commonest first.
std::vector<CommonMistake> tally(const std::vector<Standing>& students, Translator say);

// Empty for a game, whose students are grouped by their mistakes alone.
std::string failing_input_of(const Student& student, Translator say);
// From each student's name and that. The commonest first, and no rows if there is none.
Table tally_of_inputs(const std::vector<std::pair<std::string, std::string>>& failures,
                      Translator say);

std::string why_unchecked(const Submission& submission, Translator say);
// Of a file that does not compile: its first error, or the note on it.
std::string first_error(const check::Report& report, Translator say);

}  // namespace cardgame::classroom
