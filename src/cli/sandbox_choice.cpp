#include "cli/sandbox_choice.hpp"

#include "cli/terminal.hpp"
#include "run/descendants.hpp"

namespace cardgame::cli {

// Someone who checks one file has probably written it. A class's files need a decision.
run::Sandbox choose_sandbox(const Call& call, std::size_t files) {
  if (!run::kernel_lists_children())
    complain(call.say("input.warning", call.say("check.no-children")));
  if (call.has("no-sandbox")) return {};
  try {
    return run::Sandbox::probe();
  } catch (const MachineError& error) {
    const std::string reason = error.message(call.say.language);
    if (files > 1) throw MachineError(text::error("check.needs-sandbox", reason));
    complain(call.say("input.warning", call.say("check.without-sandbox", reason)));
    return {};
  }
}

}  // namespace cardgame::cli
