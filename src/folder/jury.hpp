// A folder's programs at work. The jury itself hears the right solutions, which give the answers.
#pragma once

#include "folder/checker.hpp"
#include "folder/validators.hpp"

namespace cardgame::folder {

using Panel = std::vector<Tool*>;  // of right solutions

// Any call may throw MachineError, and ProblemError for a program that does not build.
class Jury {
 public:
  Jury(const Layout& layout, const Workshop& workshop);

  // Builds what it needs, side by side.
  void assemble();
  const Panel& right_solutions();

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

  Validators validators;
  Checker checker;

 private:
  struct Hearing {
    Case& one;
    const Tool* answered_by = nullptr;
    std::optional<double> seconds{};  // of the first that kept to its limits, as if in C++

    [[nodiscard]] bool has_answer() const { return one.is_marked || answered_by != nullptr; }
  };

  Panel choose_right_solutions();
  void hear_out(Tool& solution, const std::vector<Hearing*>& hearings, bool must_answer);
  void take(Tool& solution, Hearing& hearing, const Job& job, const JobResult& result);
  void hear(Tool& solution, Case& one, bool has_answer, const Job& job, const JobResult& result);
  void hear(Tool& solution, Case& one, bool has_answer, const check::Outcome& outcome);
  Cases answered_guesses(Tool& solution, Cases cases, bool have_answers, double seconds);
  [[nodiscard]] std::optional<std::size_t> to_be_audited(const Panel& agreeing) const;
  [[nodiscard]] const Signature& signature() const { return workshop_.problem.brief().signature; }

  const Layout& layout_;
  const Workshop& workshop_;
  std::deque<Tool> solutions_;
  std::deque<Tool> audits_;  // one for each solution
  Once<Panel> panel_;
};

}  // namespace cardgame::folder
