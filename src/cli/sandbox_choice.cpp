// Which sandbox a call gets on this machine.
#include "cli/chosen_problem.hpp"
#include "cli/terminal.hpp"
#include "run/descendants.hpp"
#include "text/strings.hpp"

namespace cardgame::cli {
namespace {

bool is_yes(std::string_view answer) {
  // The y key types ㅛ on a keyboard that is set to Korean.
  return text::is_among(text::lowercase(text::trim(answer)), {"y", "yes", "ㅛ", "예", "네"});
}

}  // namespace

run::Sandbox choose_sandbox(const Call& call) {
  if (!run::kernel_lists_children())
    complain(call.say("input.warning", call.say("check.no-children")));
  if (call.has("no-sandbox")) return {};
  std::vector<std::string> reasons;
  for (const auto route : {run::Sandbox::with_bubblewrap, run::Sandbox::with_landlock}) {
    try {
      return route();
    } catch (const MachineError& error) {
      reasons.push_back(call.say(error));
    }
  }
  const std::string danger = call.say("check.no-sandbox-here", reasons[0], reasons[1]);
  const auto answer = ask("cardgame: " + danger + "\n" + call.say("check.ask-sandbox") + " ");
  if (answer && is_yes(*answer)) return {};
  if (!answer) complain(danger);
  throw MachineError("check.needs-sandbox", "\n  " + call.typed_with("--no-sandbox"));
}

}  // namespace cardgame::cli
