#include "trace_json.hpp"

#include "check/coach.hpp"
#include "shapes.hpp"

namespace cardgame::trace {

void to_json(Json& json, const Variable& variable) {
  json = Json::array({variable.name, variable.value});
}

void to_json(Json& json, const Cell& cell) { json = {cell.name, cell.row, cell.column}; }

void to_json(Json& json, const Value& value) {
  constexpr std::array forms{"plain", "set", "map", "row", "grid"};
  json = object_with_room(4);
  json["form"] = forms[static_cast<std::size_t>(value.form)];
  json["text"] = value.text;
  json["cells"] = value.cells;
  json["is_cut"] = value.is_cut;
}

void to_json(Json& json, const Step& step) {
  constexpr std::array kinds{"enters", "runs", "calls", "returns"};
  json = object_with_room(11);  // its tests are added later
  json["kind"] = kinds[static_cast<std::size_t>(step.kind)];
  json["line"] = step.line;
  json["call"] = step.call;
  json["locals"] = step.locals;
  json["globals"] = step.globals;
  json["reads"] = step.reads;
  json["writes"] = step.writes;
  json["changes"] = step.changes;
  json["identities"] = step.identities;
  json["printed"] = step.printed;
}

}  // namespace cardgame::trace

namespace cardgame::web {

Json trace_json(const Problem& problem, const check::Report& report, Translator say) {
  const trace::Trace& trace = *report.exhibit->trace;
  Json json = object_with_room(7);
  json["steps"] = trace.steps;
  json["values"] = trace.values;
  json["is_cut"] = trace.is_cut;
  for (std::size_t index = 0; index < trace.steps.size(); ++index) {
    Json& tests = json["steps"][index]["tests"] = Json::array();
    for (const std::size_t visit : trace.steps[index].tests)
      tests.push_back(Json::array({trace.visits[visit].quote, trace.visits[visit].truth == true}));
  }
  for (const trace::Call& call : trace.calls) {
    Json& told = json["calls"].emplace_back(object_with_room(3));
    if (!call.function.empty()) told["label"] = label_of(trace, call);
    if (call.from) told["from"] = *call.from;
    if (call.result) told["result"] = *call.result;
  }
  if (report.cause.table && report.cause.table->pointer)
    json["blamed"] = report.cause.table->pointer->step;
  const check::Run& run = report.exhibit->run;
  json["fails"] =
      run.failure && !trace.is_cut && trace.steps.back().kind == trace::Step::Kind::runs;
  if (const auto companion = check::coach_of(problem).companion(run.test, trace, say))
    json["companion"] = {{"rounds", companion->rounds}, {"rows", companion->rows}};
  return json;
}

}  // namespace cardgame::web
