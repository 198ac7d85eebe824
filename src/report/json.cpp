#include "text/json.hpp"

#include "report/describe.hpp"
#include "report/parts.hpp"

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

Json json_of(const Problem& problem, const Report& report, Translator say) {
  const Result& result = report.result();
  const Cause& cause = report.cause;
  const Wording fitted(problem, report, say);
  std::vector<std::string> notes;
  if (const auto limit = limit_of_guesses(result)) notes.push_back(say(*limit));
  for (const Note& note : cause.notes) notes.push_back(say(note.text));
  for (const Message& fact : cause.evidence) notes.push_back(say(fact));
  if (cause.slowness) notes.push_back(say(cause.slowness->words()));
  for (const Warning& warning : cause.warnings)
    notes.push_back(say("report.warning", warning.line, fitted(warning.text)));
  Json counterexample;
  if (const Run* run = report.counterexample()) {
    counterexample = problem.as_json(run->test);
    counterexample["actual"] =
        problem.brief().answers_in_text ? run->answer : run->answer.substr(0, most_answer_kept);
    if (run->test.origin) counterexample["origin"] = say(*run->test.origin);
    if (run->ruling.objection) notes.push_back(say(*run->ruling.objection));
    if (run->failure) notes.push_back(say(run->failure->cause));
  }
  if (report.mended) notes.push_back(outcome_of_mend(*report.mended, say));
  const Outcome watched = report.exhibit ? report.exhibit->watched : Outcome{};
  Json json{
      {"verdict", name_of(report.verdict())},
      {"cases", result.cases},
      {"seed", report.origin.seed},
      {"counterexample", counterexample},
      {"mistakes", report.mistakes()},
      {"language", report.origin.language},
      {"style", name_of(result.style)},
      {"repeats", result.repeats},
      {"notes", notes},
      {"messages", report.origin.messages},
      {"line", or_null(cause.line)},
      {"printed", (watched.output + watched.errors).substr(0, most_printed_kept)},
      {"examples_passed", result.examples_passed()},
      {"passed_up_to", problem.brief().limits.marks_by_share ? Json() : Json(result.passed_up_to)},
      {"score", or_null(result.score)},
      {"pointer", cause.table ? json_of(*cause.table) : Json()}};
  if (report.mended && !report.mended->report->cause.doubt)
    json["mended"] = json_of(problem, *report.mended->report, say);
  return json;
}

}  // namespace cardgame::check
