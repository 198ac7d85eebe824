#include "cli/input.hpp"
#include "cli/layout.hpp"
#include "cli/terminal.hpp"
#include "games/explanation.hpp"
#include "os/files.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace cardgame::cli {
namespace {

ExitCode explain_deal(const Call& call) {
  const Game& game = call.game();
  const std::string_view method = call.choice("method", game.solver.methods);
  const std::optional<std::string> picture = call.text("svg");
  std::error_code fault;
  if (picture && std::filesystem::equivalent(*picture, call.deal_path(), fault)) {
    throw Error("explain.same-file");
  }
  const std::string extension =
      text::lowercase(std::filesystem::path(picture.value_or("")).extension().native());
  if (text::is_among(extension, {".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff",
                                 ".pdf", ".eps", ".svgz"}))
    throw text::error("explain.not-svg", text::printable(*picture));
  DealInput input(call, call.deal_path());
  const text::Reading reading = input.read();
  const BestGame best = input.about(reading, [&] {
    return game.solver.best_game(reading.deal, {method, 0, solve_progress(call.say)});
  });
  if (picture) os::write_file(*picture, game.teacher.draw(reading.deal, best, method, call.say));

  print(laid_out(explain(game, reading.deal, best, method, call.say)));
  input.compare(reading, best.answer);
  flush();
  if (picture) tell(call.say("explain.saved", text::printable(*picture)) + "\n");
  return done;
}

}  // namespace

Command explain_command() {
  return {"explain",
          "[DEAL]",
          {{"method", "M"}, {"svg", "FILE"}},
          "echo '[3,5,2,1], [6,1,6,4]' | cardgame explain two-piles --svg table.svg",
          explain_deal};
}

}  // namespace cardgame::cli
