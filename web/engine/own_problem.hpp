// The user's own problem, whose files the page holds.
#pragma once

#include <memory>

#include "folder/folder_problem.hpp"
#include "page_host.hpp"

namespace cardgame::web {

inline constexpr std::string_view own_name = "own";  // where a game's name would stand

class OwnProblem {
 public:
  // Within a conversation, as is all that may read a file or run a program. Throws Error.
  OwnProblem(const Json& request, Language language);
  ~OwnProblem();

  // Makes the tests that most checks come to. After that no file is read.
  void prepare();
  [[nodiscard]] Json facts() const;

  const std::string version;

 private:
  class FilesInPage;
  class NoStore;

  Json stage_ = {{"id", "stage.preparing"}, {"done", 0}, {"total", 0}};
  const std::unique_ptr<folder::Files> files_;
  const std::unique_ptr<folder::Store> store_;
  PageHost host_{PageHost::Owner::problem, [this] { return Json{{"stage", stage_}}; }};

 public:
  const folder::FolderProblem problem;
  const Suite suite = problem.suite({});
};

// The one that was last opened. Throws Error if there is none.
std::shared_ptr<const OwnProblem> own_problem();

Json answer_for_problem(const std::string& wanted, const Json& request, Translator say);

}  // namespace cardgame::web
