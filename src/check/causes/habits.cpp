// Mistakes of programming that a trace shows, whatever the problem.
#include <algorithm>
#include <map>
#include <set>

#include "check/causes/detectors.hpp"
#include "trace/sheets.hpp"

namespace cardgame::check {
namespace {

using trace::Call;
using trace::Step;
using trace::Trace;
using trace::Value;

// The last line to set many cells of it at once.
std::optional<std::size_t> line_that_made(const Trace& trace, const std::string& name,
                                          std::size_t before) {
  while (before-- > 0) {
    const Step& step = trace.steps[before];
    const auto is_its = [&](const trace::Cell& cell) { return cell.name == name; };
    if (std::count_if(step.changes.begin(), step.changes.end(), is_its) > 2) return step.line;
  }
  return std::nullopt;
}

Findings sighting(const char* mistake, std::optional<std::size_t> line, const Message& evidence) {
  return {{Rank::seen, {mistake}, {evidence}, line}};
}

Findings shared_rows(const Trace& trace) {
  for (std::size_t now = 0; now < trace.steps.size(); ++now) {
    const Step& step = trace.steps[now];
    if (step.writes.size() != 1) continue;
    const trace::Cell& written = step.writes[0];
    std::vector<trace::Cell> changes = step.changes;
    std::erase_if(changes, [&](const trace::Cell& cell) { return cell.name != written.name; });
    const auto is_in_column = [&](const trace::Cell& cell) {
      return cell.column == written.column;
    };
    if (changes.size() < 2 || std::erase(changes, written) == 0 ||
        !std::all_of(changes.begin(), changes.end(), is_in_column)) {
      continue;
    }
    const trace::Sheet names{written.name};
    return sighting(
        "shared-rows", line_that_made(trace, written.name, now),
        Message("evidence.shared-rows", step.line, names.name_of({written.row, written.column}),
                names.name_of({changes[0].row, written.column})));
  }
  return {};
}

// Lacks a member that it had. Marks in a list, which keep its length, may well be meant to last.
bool has_lost(const Value* before, const Value* after) {
  const auto is_collection = [](const Value* value) {
    return value != nullptr && (value->form == Value::Form::row || value->form == Value::Form::set);
  };
  return is_collection(before) && is_collection(after) &&
         after->cells[0].size() < before->cells[0].size();
}

// A recursive call has shortened its caller's list, and the caller's next call is given what is
// left.
Findings shared_list(const Trace& trace, const Call& callee) {
  const Step& calling = trace.steps[*callee.from];
  const auto is_sibling = [&](const Call& other) {
    return other.function == callee.function && other.from > callee.last_step &&
           trace.steps[*other.from].call == calling.call;
  };
  if (trace.calls[calling.call].function != callee.function) return {};
  const auto sibling = std::find_if(trace.calls.begin(), trace.calls.end(), is_sibling);
  const auto resumed =
      std::find_if(trace.steps.begin() + static_cast<std::ptrdiff_t>(callee.last_step),
                   trace.steps.end(), [&](const Step& step) {
                     return step.call == calling.call && step.kind != Step::Kind::calls;
                   });
  if (sibling == trace.calls.end() || resumed == trace.steps.end()) return {};
  for (const trace::Variable& argument : callee.arguments) {
    const Value* given = &trace.values[argument.value];
    const auto is_shorter_at = [&](const Step& step) {
      return has_lost(given, value_called(trace, step, argument.name));
    };
    if (value_called(trace, calling, argument.name) != given || !is_shorter_at(*resumed) ||
        !is_shorter_at(trace.steps[callee.last_step]) ||
        !is_shorter_at(trace.steps[*sibling->from + 1])) {
      continue;
    }
    std::size_t taking = *callee.from + 1;
    while (trace.steps[taking].kind == Step::Kind::enters || !is_shorter_at(trace.steps[taking])) {
      if (++taking > callee.last_step) return {};
    }
    return sighting("shared-list", trace.steps[taking].line,
                    Message("evidence.shared-list", argument.name, given->text,
                            value_called(trace, trace.steps[callee.last_step], argument.name)->text,
                            calling.line));
  }
  return {};
}

// A table that was worked out beforehand holds more than one value.
bool is_blank_table(const Value* value) {
  if (value == nullptr || value->form != Value::Form::grid) return false;
  std::set<std::string> texts;
  for (const auto& row : value->cells) texts.insert(row.begin(), row.end());
  return texts.size() == 1;
}

}  // namespace

Findings sight_sharing(const Trace& trace) {
  Findings found = shared_rows(trace);
  for (const Call& call : trace.calls) {
    if (found.empty() && call.from) found = shared_list(trace, call);
  }
  return found;
}

Findings sight_idle_memo(const Trace& trace) {
  std::map<std::string, std::set<std::size_t>> searches;  // the calls that go deeper, by label
  for (const Step& step : trace.steps) {
    if (step.kind == Step::Kind::calls)
      searches[label_of(trace, trace.calls[step.call])].insert(step.call);
  }
  const auto most = std::max_element(
      searches.begin(), searches.end(),
      [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); });
  if (most == searches.end() || most->second.size() < 2) return {};

  const std::string& function = trace.calls[*most->second.begin()].function;
  std::map<std::string, std::optional<std::size_t>> memos;  // with the line that looks into each
  std::set<std::string> written;
  for (const Step& step : trace.steps) {
    if (trace.calls[step.call].function != function) continue;
    for (const trace::Cell& cell : step.reads) {
      if (is_blank_table(value_called(trace, step, cell.name)))
        memos.try_emplace(cell.name, step.line);
    }
    for (const auto& [name, index] : step.variables()) {
      const Value& value = trace.values[index];
      if (value.form != Value::Form::map) continue;
      if (value.text == "{}")
        memos.try_emplace(name);
      else
        written.insert(name);
    }
    for (const auto* cells : {&step.writes, &step.changes}) {
      for (const trace::Cell& cell : *cells) written.insert(cell.name);
    }
  }
  for (const auto& [name, line] : memos) {
    if (!written.contains(name))
      return sighting("memo-never-written", line,
                      Message("evidence.idle-memo", name, most->first, most->second.size()));
  }
  return {};
}

}  // namespace cardgame::check
