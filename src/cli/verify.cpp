#include "cli/input.hpp"
#include "cli/terminal.hpp"
#include "os/files.hpp"
#include "text/json.hpp"

namespace cardgame::cli {
namespace {

MovesFile read_moves(const Call& call, const std::string& path) {
  try {
    return read_moves_file(call.game(), os::open_source(path));
  } catch (const text::InputError& fault) {
    throw located(fault.line, fault, path, call.say);
  }
}

ExitCode report_illegal(const Call& call, const IllegalMove& illegal) {
  const std::string reason = call.say(illegal);
  print(call.has("json")
            ? json_line({{"legal", false}, {"move", illegal.number()}, {"reason", reason}})
            : call.say("verify.illegal", illegal.number(), reason) + "\n");
  return negative_finding;
}

ExitCode verify(const Call& call) {
  const Game& game = call.game();
  if (call.operands()[0] == "-" && call.operands()[1] == "-") throw Error("verify.two-inputs");
  const Deal deal = DealInput(call, call.deal_path()).read().deal;
  const MovesFile file = read_moves(call, call.operands()[1]);
  Score result = 0;
  try {
    result = game.solver.replay(deal, file.moves);
  } catch (const IllegalMove& illegal) {
    return report_illegal(call, illegal);
  }

  const bool as_claimed = file.answer.value_or(result) == result;
  if (call.has("json")) {
    const Score best = game.solver.solve(deal, {.progress = solve_progress(call.say)});
    Json verdict{{"legal", true}, {"result", result}, {"best", best}};
    if (!as_claimed) verdict["claimed"] = *file.answer;
    print(json_line(verdict));
  } else {
    print(std::to_string(result) + "\n");
  }
  if (as_claimed) return done;
  flush();
  complain(call.say("verify.not-as-claimed", *file.answer, result));
  return negative_finding;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "DEAL MOVES",
          {{"json"}},
          "echo right left left right right | cardgame verify two-piles deal.txt -",
          verify};
}

}  // namespace cardgame::cli
