#include "trace/test_watch.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "trace/values.hpp"

namespace cardgame::trace {
namespace {

constexpr std::size_t most_values_quoted = 5;
constexpr std::size_t longest_value_quoted = 32;

void add_value(Visit& visit, const std::string& name, std::string_view value) {
  const auto is_same = [&](const auto& known) { return known.first == name; };
  const bool is_whole = !value.empty() && !text::contains_any(value, {"?", "…"});
  if (is_whole && value.size() <= longest_value_quoted &&
      visit.values.size() < most_values_quoted &&
      std::none_of(visit.values.begin(), visit.values.end(), is_same)) {
    visit.values.emplace_back(name, value);
  }
}

}  // namespace

void TestWatch::start(const Statement* statement, const Step& now) {
  *this = {};
  if (statement == nullptr || !statement->test) return;
  statement_ = statement;
  steady_ = now.variables();
}

void TestWatch::take_state(const Step& now) {
  std::erase_if(steady_, [&](const Variable& old) {
    const Variable* variable = now.variable(old.name);
    return variable == nullptr || *variable != old;
  });
}

void TestWatch::take_read(std::string name, std::optional<int> row, int column) {
  if (statement_ != nullptr) reads_.push_back({operand_, std::move(name), row, column});
}

const Value* TestWatch::value_seen(const Trace& trace, const Step& now,
                                   const std::string& name) const {
  const bool is_sure = statement_->has_pure_test || find_variable(steady_, name) != nullptr;
  return is_sure ? value_called(trace, now, name) : nullptr;
}

void TestWatch::quote(const Trace& trace, const Step& now, Visit& visit) {
  if (statement_ != &trace.outline[visit.statement] || !statement_->test) return;
  const Condition& part = statement_->test->deciding(operand_, visit.truth == true);
  visit.quote = part.text;
  for (const auto& [operand, name, row, column] : reads_) {
    const Value* value = value_seen(trace, now, name);
    // The head of a `for` reads cells outside its test too.
    if (value == nullptr || value->form != (row ? Value::Form::grid : Value::Form::row) ||
        operand < part.first_operand || !text::contains(part.text, name + "[")) {
      continue;
    }
    // In a state, a local hides a field of its name.
    if (find_variable(now.locals, name) != nullptr &&
        text::contains_any(part.text, {"." + name + "[", "->" + name + "["})) {
      continue;
    }
    const std::string place = row ? "[" + std::to_string(*row) + "][" : "[";
    add_value(visit, name + place + std::to_string(column) + "]",
              cell_of(*value, row.value_or(0), column));
  }
  for (const std::string& name : part.names) {
    if (const Value* value = value_seen(trace, now, name)) add_value(visit, name, value->text);
  }
  *this = {};
}

}  // namespace cardgame::trace
