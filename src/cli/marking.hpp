// Checks the files of a class, several at once, so that one can compile while another runs.
#pragma once

#include <mutex>

#include "classroom/classroom.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "judge/judge.hpp"
#include "run/machine.hpp"

namespace cardgame::cli {

class Marking {
 public:
  // Told of each file in its turn, with the terminal to itself.
  using Finished = std::function<void(classroom::Student&, classroom::Submission&)>;

  Marking(const Call& call, judge::Options options, run::Machine& machine);

  // `on_verdict` has the terminal too.
  void check_all(classroom::Classroom& all, const judge::Task& task, const Finished& finished,
                 const std::function<void(check::Verdict)>& on_verdict);

 private:
  check::Report report_on(const Problem& problem, const judge::Task& task,
                          const classroom::Submission& one, const judge::Options& options);

  const Call& call_;
  const judge::Options options_;
  run::Machine& machine_;
  std::mutex terminal_;  // guards the next two
  StatusLine status_;
  std::size_t finished_ = 0;  // files
};

}  // namespace cardgame::cli
