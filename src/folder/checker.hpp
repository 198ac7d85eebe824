// Whether an output is right: by the folder's checker, or else by comparing.
#pragma once

#include "folder/tool.hpp"

namespace cardgame::folder {

class Checker {
 public:
  Checker(const Layout& layout, const Workshop& workshop) : layout_(layout), workshop_(workshop) {
    if (layout.checker) tool_.emplace(*layout.checker, languages::Role::tool, workshop);
  }

  void build() {
    if (tool_) tool_->workspace();
  }
  std::optional<Message> doubt() { return tool_ ? tool_->doubt_about({}, {}) : std::nullopt; }
  void require_watchful(const Cases& answered);              // throws ProblemError
  Ruling rule_on(const Case& one, std::string_view answer);  // throws Error if the checker fails

 private:
  const Layout& layout_;
  const Workshop& workshop_;
  std::optional<Tool> tool_;
};

}  // namespace cardgame::folder
