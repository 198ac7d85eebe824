// The page as a host. It is used only within a conversation.
#pragma once

#include "judge/host.hpp"
#include "text/json.hpp"

namespace cardgame::web {

class PageHost : public judge::Host {
 public:
  // Whose programs it runs. A problem's have workers of their own, and their builds are kept.
  enum class Owner { student, problem };

  // `news` gives what else each question tells the page.
  PageHost(Owner owner, std::function<Json()> news) : owner_(owner), news_(std::move(news)) {}

  std::unique_ptr<judge::Workspace> workspace(const languages::Toolchain& toolchain) override;
  [[nodiscard]] check::HostLimits limits() const override {
    return {.is_slow = true,
            .has_other_layout = true,
            .has_fixed_tools = true,
            .lacks_gcc = true,
            .lacks_meters = true,
            .lacks_parsers = false,
            .compile_seconds = 180};
  }

 private:
  class Workspace;
  class Runner;

  const Owner owner_;
  const std::function<Json()> news_;
};

}  // namespace cardgame::web
