// A folder's programs at work: which inputs are legal, what their answers are, and whether an
// output is one of them.
#pragma once

#include <deque>

#include "folder/rows.hpp"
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

  // For an input that we made. It throws SearchIsOver where a validator hangs.
  Validate validation_in(std::size_t group);
  // One that takes anything cannot vouch for an edit.
  bool has_watchful_validator();
  // Throws ProblemError for the first that is not, even without the blanks at its lines' ends.
  void require_legal(Cases& cases);

  void drop_illegal(Cases& cases);

  // Fills in the answers, but for those that are `is_marked`, and gives the most seconds that one
  // took, as if in C++. Throws ProblemError if a right solution crashes or gives another answer.
  double answer(Cases& cases, bool are_samples);
  // Keeps those to which all the right solutions quickly give one answer, of the right type.
  void answer_guesses(Cases& cases, double slowest_example);
  // For an input that we made. False unless one answers in a third of its time, and none crashes or
  // differs. Those that another has outrun leave the `panel`. Their time is added to `seconds`.
  bool answer_quickly(Case& one, Panel& panel, double& seconds);

  // C and C++ give an answer even after an overflow or an index out of range. False if the one that
  // answered an input of ours has one there, at a line where it has none on the `usual` inputs.
  bool is_sound_on(const Case& one, const Cases& usual);

  void require_watchful_checker(const Cases& answered);  // throws ProblemError
  // Throws Error if the checker fails.
  Ruling rule_on(const Case& one, std::string_view answer);

 private:
  struct Complaint {
    Tool* validator;
    std::string words;
    bool hangs;
  };
  struct Hearing {
    Case& one;
    const Tool* answered_by = nullptr;
    std::optional<double> seconds{};  // of the first that kept to its limits, as if in C++

    [[nodiscard]] bool has_answer() const { return one.is_marked || answered_by != nullptr; }
  };

  Panel choose_right_solutions();
  std::vector<std::optional<Complaint>> complaints_about(const Cases& cases, double seconds);
  void hear_out(Tool& solution, const std::vector<Hearing*>& hearings, bool must_answer);
  void take(Tool& solution, Hearing& hearing, const Job& job, const JobResult& result);
  void hear(Tool& solution, Case& one, bool has_answer, const Job& job, const JobResult& result);
  void hear(Tool& solution, Case& one, bool has_answer, const check::Outcome& outcome);
  Cases answered_guesses(Tool& solution, Cases cases, bool have_answers, double seconds);
  [[nodiscard]] std::optional<std::size_t> to_be_audited(const Panel& agreeing) const;
  [[nodiscard]] const Signature& signature() const { return workshop_.problem.brief().signature; }
  [[nodiscard]] std::string origin_of(const Case& one) const;
  [[nodiscard]] std::string with_input(const std::string& words, const Case& one) const;

  const Layout& layout_;
  const Workshop& workshop_;
  std::deque<Tool> solutions_;
  std::deque<Tool> validators_;
  std::optional<Tool> checker_;
  std::deque<Tool> audits_;  // one for each solution
  Once<Panel> panel_;
  Once<bool> is_watchful_;
};

}  // namespace cardgame::folder
