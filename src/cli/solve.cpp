#include "cli/input.hpp"
#include "cli/layout.hpp"
#include "cli/terminal.hpp"

namespace cardgame::cli {
namespace {

// Written as it goes: two million moves would take 100 MB as JSON values, and none needs escaping.
void print_json(const Game& game, const BestGame& best, bool with_moves) {
  print(R"({"game":")" + std::string(game.name) + R"(","answer":)" + std::to_string(best.answer));
  if (with_moves) {
    print(R"(,"moves":[)");
    for (const std::string& move : best.moves) {
      if (&move != best.moves.data()) print(",");
      print(game.solver.move_json(move));
    }
    print("]");
  }
  print("}\n");
}

// A table of a million rows would take far more memory than the solve, so a long game is printed
// as the words that `verify` reads.
void print_moves(const Call& call, const Deal& deal, const Moves& moves) {
  const Game& game = call.game();
  if (deal.size() > game.dealer.judge_size) {
    for (const std::string& move : moves) print(move + "\n");
  } else if (!moves.empty()) {
    print(laid_out(game.teacher.describe(deal, moves, moves.size(), call.say), 0));
  }
}

ExitCode solve(const Call& call) {
  const Game& game = call.game();
  const std::string_view method = call.choice("method", game.solver.methods);
  const auto threads = static_cast<unsigned>(call.number("threads", 0, 1024).value_or(0));
  const bool with_moves = call.has("moves");
  const auto work_out = [&](const Deal& deal) {
    const SolveOptions options{method, threads, solve_progress(call.say)};
    return with_moves ? game.solver.best_game(deal, options)
                      : BestGame{game.solver.solve(deal, options), {}};
  };

  DealInput input(call, call.deal_path());
  do {
    const text::Reading reading = input.read();
    const BestGame best = input.about(reading, [&] { return work_out(reading.deal); });
    if (call.has("json")) {
      print_json(game, best, with_moves);
    } else {
      print(std::to_string(best.answer) + "\n");
      if (with_moves) print_moves(call, reading.deal, best.moves);
    }
    input.compare(reading, best.answer);
  } while (input.has_more());
  return done;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[DEAL]",
          {{"method", "M"}, {"moves"}, {"batch"}, {"strict"}, {"threads", "N"}, {"json"}},
          "echo '[3,2,5], [2,4,1]' | cardgame solve two-piles --moves",
          solve};
}

}  // namespace cardgame::cli
