// The game or the folder that `check` was given, and the machine that runs it.
#pragma once

#include "cli/cache_folder.hpp"
#include "cli/command.hpp"
#include "cli/folder_on_disk.hpp"
#include "folder/folder_problem.hpp"
#include "run/machine.hpp"

namespace cardgame::cli {

class ChosenProblem {
 public:
  explicit ChosenProblem(const Call& call);

  [[nodiscard]] const Problem& problem() const;
  // Choosing its sandbox may ask a question, so a bad call is refused first where it can be.
  run::Machine& machine();

  // The case of --deal, or else the suite with those of --tests.
  judge::Task task(bool gives_marks);

  // True if a folder's files have changed, and it has read them again. Earlier tasks are then void.
  bool refresh();

  // All that runs a program goes through here, so that Ctrl-C leaves no temporary folder.
  void running(const std::function<void()>& work);

 private:
  Case own_case(const std::string& path);

  const Call& call_;
  std::optional<run::Machine> machine_;
  CacheFolder cache_;
  std::optional<std::string> typed_;  // standard input can be read only once
  std::optional<FolderOnDisk> files_;
  std::optional<folder::FolderProblem> folder_;
};

// sandbox_choice.cpp: bubblewrap, or else Landlock. None only by --no-sandbox or a yes on the
// terminal: otherwise it throws MachineError.
run::Sandbox choose_sandbox(const Call& call);

}  // namespace cardgame::cli
