#include "trace/trace.hpp"

#include "text/strings.hpp"

namespace cardgame::trace {

const Variable* Step::variable(std::string_view name) const {
  for (const Variables* variables : {&locals, &globals}) {
    for (const Variable& one : *variables) {
      if (one.name == name) return &one;
    }
  }
  return nullptr;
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
