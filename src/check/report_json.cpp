#include "check/describe.hpp"
#include "text/json.hpp"

namespace cardgame::check {

namespace {

Json or_null(const auto& value) { return value ? Json(*value) : Json(); }

Json json_of(const TableReview& table) {
  if (!table.pointer) return {};
  const Pointer& pointer = *table.pointer;
  constexpr std::array kinds{"too-high", "too-low", "misread"};
  return {{"kind", kinds[static_cast<std::size_t>(pointer.kind)]},
          {"table", table.name},
          {"cell", pointer.index},
          {"holds", pointer.holds},
          {"should_hold", or_null(pointer.should_hold)},
          {"line", or_null(pointer.line)}};
}

}  // namespace

std::string printed_of(const Report& report) {
  return report.watched
             ? (report.watched->output + report.watched->errors).substr(0, most_printed_kept)
             : "";
}

Json json_of(const Game& game, const Report& report, Translator say) {
  std::vector<std::string> notes;
  for (const Error& note : report.notes) notes.push_back(note.message(say.language));
  for (const Error& fact : report.evidence) notes.push_back(fact.message(say.language));
  for (const Warning& warning : report.warnings) {
    notes.push_back(say("report.warning", warning.line, warning.text.message(say.language)));
  }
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
          {"messages", report.messages},
          {"line", or_null(report.line)},
          {"printed", printed_of(report)},
          {"examples_passed", examples_passed(report)},
          {"passed_up_to", report.passed_up_to},
          {"score", or_null(report.score)},
          {"pointer", report.table ? json_of(*report.table) : Json()}};
}

}  // namespace cardgame::check
