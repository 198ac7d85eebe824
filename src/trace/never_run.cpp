#include <algorithm>
#include <numeric>
#include <set>

#include "text/items.hpp"
#include "trace/ending.hpp"

namespace cardgame::trace {
namespace {

// Then the top level of its file is only loaded.
bool is_called_by_a_judge(const Trace& trace) {
  const auto is_at_top = [](const Visit& visit) { return visit.call == 0; };
  const auto is_entry = [](const Call& call) { return !call.from && call.function == "solution"; };
  return std::none_of(trace.visits.begin(), trace.visits.end(), is_at_top) ||
         std::any_of(trace.calls.begin(), trace.calls.end(), is_entry);
}

// What is there to try the solution at home or to read input, and what only that calls.
Selection scaffolding_of(const Trace& trace, const Selection& ran) {
  const Outline& outline = trace.outline;
  const bool is_function = is_called_by_a_judge(trace);
  Selection idle(outline.size());
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const Statement& one = outline[at];
    if (one.name == "main" && !ran[at]) idle[at] = true;
    const std::optional<std::size_t> function = function_of(outline, at);
    if (one.reads_input && function && !ran[*function]) idle[*function] = true;
    if (is_function && !function && one.kind != Statement::Kind::function) idle[at] = true;
  }
  Selection rest(outline.size());
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const std::optional<std::size_t> parent = outline[at].parent;
    const std::optional<std::size_t> function = function_of(outline, at);
    if (parent && idle[*parent] && !ran[at]) idle[at] = true;
    rest[at] =
        !idle[at] && (!function || ran[*function]) && outline[at].kind != Statement::Kind::function;
  }
  const Selection needed = with_callees(outline, rest);
  const Selection serving = with_callees(outline, idle);
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const std::optional<std::size_t> function = function_of(outline, at);
    const bool is_dead = outline[at].kind == Statement::Kind::function && !needed[at];
    const bool is_in_idle = function && idle[*function];
    if (!ran[at] && (is_in_idle || (is_dead && serving[at]))) idle[at] = true;
  }
  return idle;
}

}  // namespace

Selection statements_run(const Trace& trace) {
  Selection ran(trace.outline.size());
  for (const Visit& visit : trace.visits) {
    ran[visit.statement] = true;
    if (const auto function = function_of(trace.outline, visit.statement)) ran[*function] = true;
  }
  // One whose body has no statement.
  std::set<std::string_view> called;
  for (const Call& call : trace.calls) called.insert(call.function);
  for (std::size_t at = 0; at < ran.size(); ++at) {
    const Statement& one = trace.outline[at];
    const bool is_empty = at + 1 == ran.size() || trace.outline[at + 1].parent != at;
    if (one.kind == Statement::Kind::function && is_empty && called.contains(one.name))
      ran[at] = true;
  }
  return ran;
}

std::vector<Lines> lines_never_run(const Trace& trace) {
  if (trace.is_cut || trace.has_crashed) return {};
  const Outline& outline = trace.outline;
  const Selection ran = statements_run(trace);
  const Selection idle = scaffolding_of(trace, ran);
  std::set<std::size_t> lines_run;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    if (ran[at]) lines_run.insert(outline[at].line);
  }
  std::vector<std::size_t> by_line(outline.size());
  std::iota(by_line.begin(), by_line.end(), 0);
  sort_by(by_line, [&](std::size_t at) { return outline[at].line; });

  std::vector<Lines> ranges;
  // A range grows only within one function, since what lies between two may run unseen.
  std::optional<std::size_t> function;
  bool may_grow = false;
  for (const std::size_t at : by_line) {
    const Statement& one = outline[at];
    if (ran[at] || idle[at] || (one.is_aside && !may_grow)) may_grow = false;
    if (ran[at] || idle[at] || one.is_aside) continue;
    Lines lines{one.line + lines_run.count(one.line), one.last_line};
    lines.last -= lines_run.count(lines.last);
    if (lines.first > lines.last) continue;
    const bool touches = !ranges.empty() && lines.first <= ranges.back().last + 1;
    const bool is_function = one.kind == Statement::Kind::function;
    const std::optional<std::size_t> owner = function_of(outline, at);
    if (touches || (may_grow && owner == function && (owner || !is_function))) {
      ranges.back().last = std::max(ranges.back().last, lines.last);
    } else {
      ranges.push_back(lines);
    }
    function = owner;
    may_grow = owner || !is_function;
  }
  return ranges;
}

}  // namespace cardgame::trace
