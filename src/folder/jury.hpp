// A folder's programs at work: which inputs are legal, what their answers are, and whether an
// output is one of them.
#pragma once

#include <deque>

#include "folder/tool.hpp"

namespace cardgame::folder {

using Panel = std::vector<Tool*>;  // of right solutions

// Any call may throw MachineError, and ProblemError for a program that does not build.
class Jury {
 public:
  Jury(const Layout& layout, const Workshop& workshop);

  // Builds what it needs, side by side.
  void assemble();
  const Panel& right_solutions();
  void build_checker();

  // Nothing if the input is legal, or if there is no validator.
  std::optional<std::string> complaint_about(const std::string& input, std::size_t group);
  // Throws ProblemError for the first that is not, even without the blanks at its lines' ends.
  void require_legal(Cases& cases);

  // Fills in the answers that are missing, and gives the most seconds that one took, as if in C++.
  // Throws ProblemError if a right solution crashes or gives another answer.
  double answer(Cases& cases, const std::vector<bool>& has_answer, bool are_samples);
  // For an input that we made. False unless one answers in a third of its time, and none crashes or
  // differs. Those that another has outrun leave the `panel`.
  bool answer_quickly(Case& one, Panel& panel);

  // Throws Error if the checker fails.
  Ruling rule_on(const Case& one, std::string_view answer);

 private:
  struct Complaint {
    Tool* validator;
    std::string words;
  };

  Panel choose_right_solutions();
  std::vector<std::optional<Complaint>> complaints_about(const Cases& cases);
  void hear(Tool& solution, Case& one, bool has_answer, const Job& job, const JobResult& result);
  [[nodiscard]] std::string origin_of(const Case& one) const;

  const Layout& layout_;
  const Workshop& workshop_;
  std::deque<Tool> solutions_;
  std::deque<Tool> validators_;
  std::optional<Tool> checker_;
  Once<Panel> panel_;
};

}  // namespace cardgame::folder
