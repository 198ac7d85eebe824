#include "trace/outline.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "text/json.hpp"

namespace cardgame::trace {
namespace {

Condition condition_of(const Json& json, std::size_t first_operand) {
  Condition condition{.text = json.at("text"),
                      .names = json.value("names", std::vector<std::string>()),
                      .needs_all = json.contains("and"),
                      .first_operand = first_operand,
                      .last_operand = first_operand};
  for (const Json& one : json.value(condition.needs_all ? "and" : "or", Json::array())) {
    const std::size_t next = condition.parts.empty() ? first_operand : condition.last_operand + 1;
    const Condition& part = condition.parts.emplace_back(condition_of(one, next));
    condition.last_operand = part.last_operand;
    condition.names.insert(condition.names.end(), part.names.begin(), part.names.end());
  }
  return condition;
}

Statement::Kind kind_called(const std::string& name) {
  constexpr std::array names{"plain", "function", "if",     "for", "while",
                             "do",    "break",    "return", "exit"};
  const auto place = std::find(names.begin(), names.end(), name) - names.begin();
  return static_cast<Statement::Kind>(place % std::ssize(names));
}

}  // namespace

const Condition& Condition::deciding(std::size_t operand, bool is_true) const {
  if (needs_all == is_true) return *this;
  for (const Condition& part : parts) {
    if (operand <= part.last_operand) return part.deciding(operand, is_true);
  }
  return *this;
}

Outline outline_of(const Json& json) {
  Outline outline;
  for (const Json& one : json) {
    Statement statement{.kind = kind_called(one.value("kind", "plain")),
                        .line = one.at("line"),
                        .name = one.value("name", ""),
                        .calls = one.value("calls", std::vector<std::string>()),
                        .has_pure_test = one.value("pure", false),
                        .reads_input = one.value("input", false),
                        .is_aside = one.value("aside", false)};
    statement.last_line = std::max(statement.line, one.value("last", statement.line));
    if (const std::size_t parent = one.value("in", outline.size()); parent < outline.size())
      statement.parent = parent;
    if (one.contains("test")) statement.test = condition_of(one["test"], 0);
    outline.push_back(std::move(statement));
  }
  return outline;
}

bool is_within(const Outline& outline, std::size_t inner, std::size_t outer) {
  std::optional<std::size_t> at = inner;
  while (at && *at > outer) at = outline[*at].parent;
  return at == outer;
}

std::optional<std::size_t> function_of(const Outline& outline, std::size_t statement) {
  std::optional<std::size_t> at = outline[statement].parent;
  while (at && outline[*at].kind != Statement::Kind::function) at = outline[*at].parent;
  return at;
}

Selection all_within(const Outline& outline, std::size_t outer) {
  Selection chosen(outline.size());
  for (std::size_t at = outer; at < outline.size(); ++at) {
    const std::optional<std::size_t> parent = outline[at].parent;
    chosen[at] = at == outer || (parent && chosen[*parent]);
  }
  return chosen;
}

Selection with_callees(const Outline& outline, Selection chosen) {
  std::set<std::string_view> called;
  for (std::size_t known = SIZE_MAX; known != called.size();) {
    known = called.size();
    Selection is_in_callee(outline.size());
    for (std::size_t at = 0; at < outline.size(); ++at) {
      const Statement& one = outline[at];
      is_in_callee[at] = called.contains(one.name) || (one.parent && is_in_callee[*one.parent]);
      if (is_in_callee[at]) chosen[at] = true;
      if (chosen[at]) called.insert(one.calls.begin(), one.calls.end());
    }
  }
  return chosen;
}

}  // namespace cardgame::trace
