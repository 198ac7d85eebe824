// Which inputs are legal.
#pragma once

#include <deque>

#include "folder/rows.hpp"
#include "folder/tool.hpp"

namespace cardgame::folder {

class Validators {
 public:
  Validators(const Layout& layout, const Workshop& workshop)
      : layout_(layout), workshop_(workshop) {
    for (const Program& one : layout.validators)
      tools.emplace_back(one, languages::Role::tool, workshop);
  }

  // For an input that we made. It throws SearchIsOver where a validator hangs.
  Validate validation_in(std::size_t group);
  bool are_watchful();  // one that takes anything cannot vouch for an edit
  // Throws ProblemError for the first that is not, even without the blanks at its lines' ends.
  void require_legal(Cases& cases);
  void drop_illegal(Cases& cases);

  std::deque<Tool> tools;

 private:
  struct Complaint {
    Tool* validator;
    std::string words;
    bool hangs;
  };
  using Complaints = std::vector<std::optional<Complaint>>;
  Complaints complaints_about(const Cases& cases, double seconds);

  const Layout& layout_;
  const Workshop& workshop_;
  Once<bool> are_watchful_;
};

}  // namespace cardgame::folder
