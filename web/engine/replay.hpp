// The page's runner. WebAssembly cannot wait for a worker, so it answers from the outcomes that it
// has, and throws when it needs more. The page runs those deals, and the check starts over.
#pragma once

#include <map>

#include "check/suite.hpp"
#include "languages/toolchain.hpp"
#include "text/json.hpp"

namespace cardgame::web {

class ReplayRunner;

// Thrown, with what the page must do first.
struct Need {  // NOLINT(bugprone-exception-escape): moving a Json throws nothing
  Json request;
  ReplayRunner* runner = nullptr;
  std::vector<Deal> deals{};
};

// Thrown for a deal that met the browser's own limits.
struct Unjudged {
  std::size_t size;
};

struct Target {
  const Game& game;
  const languages::Toolchain& toolchain;
  std::string file_name;
  Style style;
  std::vector<std::string> lenses;  // that the page can give
  std::string lens = "plain";
};

class ReplayRunner : public check::Runner {
 public:
  explicit ReplayRunner(Target target) : target_(std::move(target)) {}

  std::vector<check::Outcome> run(std::span<const Deal> deals, const check::Stop& stops) override;
  Runner* through(check::Lens lens) override;
  ReplayRunner* through(const std::string& lens);

  // For the first of the deals that it needed. The page stops at a failure.
  void receive(std::span<const Deal> deals, const Json& results);
  void rewind();

  std::optional<Deal> hid_a_fault;  // the first on which a bad index was let through

 private:
  struct Results {
    std::vector<Json> all;
    std::size_t used = 0;
  };

  [[noreturn]] void ask_for(std::span<const Deal> deals);
  [[nodiscard]] check::Outcome outcome_of(const Deal& deal, const Json& result) const;
  [[nodiscard]] check::Failure failure_of(const Deal& deal, const Json& result) const;

  Target target_;
  std::map<Deal, Results, check::Smaller> results_;
  std::map<std::string, ReplayRunner> lenses_;
};

}  // namespace cardgame::web
