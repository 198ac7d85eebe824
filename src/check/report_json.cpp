#include "check/describe.hpp"
#include "text/json.hpp"

namespace cardgame::check {

Json json_of(const Game& game, const Report& report, Translator say) {
  std::vector<std::string> notes;
  for (const Error& note : report.notes) notes.push_back(note.message(say.language));
  Json counterexample;
  if (const auto& run = report.counterexample) {
    counterexample = {{"deal", cardgame::json_of(game.shape, run->deal)},
                      {"expected", run->expected},
                      {"actual", run->answer.substr(0, most_answer_kept)}};
    if (run->failure) notes.push_back(run->failure->cause.message(say.language));
  }
  return {{"verdict", name_of(report.verdict)},
          {"cases", report.cases},
          {"seed", report.seed},
          {"counterexample", counterexample},
          {"mistakes", report.mistakes},
          {"language", report.language},
          {"style", name_of(report.style)},
          {"repeats", report.repeats},
          {"notes", notes},
          {"messages", report.messages}};
}

}  // namespace cardgame::check
