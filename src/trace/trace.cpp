#include "trace/trace.hpp"

#include "text/strings.hpp"

namespace cardgame::trace {

const Variable* find_variable(const Variables& variables, std::string_view name) {
  return find_by(variables, &Variable::name, name);
}

const Variable* Step::variable(std::string_view name) const {
  const Variable* local = find_variable(locals, name);
  return local != nullptr ? local : find_variable(globals, name);
}

Variables Step::variables() const {
  Variables all = locals;
  all.insert(all.end(), globals.begin(), globals.end());
  return all;
}

const Value* value_called(const Trace& trace, const Step& step, std::string_view name) {
  const Variable* variable = step.variable(name);
  return variable != nullptr ? &trace.values[variable->value] : nullptr;
}

Trace ended_at(Trace trace, std::size_t line) {
  std::size_t last = trace.steps.size() - 1;
  for (std::size_t index = trace.steps.size(); index-- > 0;) {
    const Step& step = trace.steps[index];
    const bool unwinds = step.kind == Step::Kind::returns && !trace.calls[step.call].result;
    if (!unwinds && index + 1 < trace.steps.size()) break;
    if (step.line == line) last = index;
  }
  trace.steps.resize(last + 1);
  trace.has_crashed = true;
  if (trace.steps.back().line == line) trace.steps.back().kind = Step::Kind::runs;
  for (Call& call : trace.calls) call.last_step = std::min(call.last_step, last);
  return trace;
}

// A collection stands there by its name.
std::string label_of(const Trace& trace, const Call& call) {
  std::vector<std::string> arguments;
  for (const auto& [name, index] : call.arguments) {
    const Value& value = trace.values[index];
    arguments.push_back(value.form == Value::Form::plain ? value.text : name);
  }
  return call.function + "(" + text::joined(arguments, ", ") + ")";
}

}  // namespace cardgame::trace
