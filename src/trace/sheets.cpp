#include "trace/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "trace/values.hpp"

namespace cardgame::trace {
namespace {

// A line that changes more cells than this with no access to them is a fill.
constexpr std::size_t most_set_by_reference = 2;
constexpr std::int64_t farthest_index = 100;

std::set<Index> cells_in(const std::vector<Cell>& cells, const std::string& name) {
  std::set<Index> indices;
  for (const Cell& cell : cells) {
    if (cell.name == name) indices.insert({cell.row, cell.column});
  }
  return indices;
}

Sheet sheet_of_grid(const Trace& trace, const std::string& name) {
  Sheet sheet{name};
  std::map<std::size_t, Write> under_way;  // by call
  for (std::size_t now = 0; now < trace.steps.size(); ++now) {
    const Step& step = trace.steps[now];
    const Value* grid = value_called(trace, step, name);
    if (grid == nullptr || grid->form != Value::Form::grid) continue;
    Write& next = under_way[step.call];
    next.work.push_back(now);
    for (const Index at : cells_in(step.reads, name)) {
      sheet.reads.push_back({now, at});
      next.sources.push_back({now, at});
    }
    std::set<Index> worked_out = cells_in(step.writes, name);
    const std::set<Index> changed = cells_in(step.changes, name);
    if (worked_out.empty() && changed.size() <= most_set_by_reference) worked_out = changed;
    for (int row = 0; row < std::ssize(grid->cells); ++row) {
      for (int column = 0; column < std::ssize(grid->cells[row]); ++column) {
        const Index at{row, column};
        const std::string& text = grid->cells[row][column];
        if (worked_out.contains(at)) {
          sheet.writes[at].push_back({now, text, false, next.work, next.sources});
        } else if (!sheet.writes.contains(at) || sheet.writes[at].back().text != text) {
          sheet.writes[at].push_back({now, text, true});
        }
      }
    }
    if (!worked_out.empty()) next = {};
  }
  return sheet;
}

// The two numbers that differ between its calls. Any other, such as n, must stay the same.
std::optional<std::array<std::size_t, 2>> index_arguments(const Trace& trace,
                                                          const std::string& function) {
  std::map<std::size_t, std::set<std::int64_t>> seen;
  for (const Call& call : trace.calls) {
    if (call.function != function) continue;
    const std::vector<std::int64_t> numbers = numbers_given(trace, call);
    for (std::size_t place = 0; place < numbers.size(); ++place) seen[place].insert(numbers[place]);
  }
  if (seen.size() > 2) std::erase_if(seen, [](const auto& one) { return one.second.size() == 1; });
  if (seen.size() != 2) return std::nullopt;
  return std::array{seen.begin()->first, seen.rbegin()->first};
}

Sheet sheet_of_function(const Trace& trace, const std::string& name) {
  Sheet sheet{name, true};
  const auto places = index_arguments(trace, name);
  std::map<std::size_t, Write> under_way;  // by call
  for (std::size_t now = 0; places && now < trace.steps.size(); ++now) {
    const Step& step = trace.steps[now];
    const Call& call = trace.calls[step.call];
    if (call.function != name) continue;
    Write& write = under_way[step.call];
    write.work.push_back(now);
    const std::vector<std::int64_t> numbers = numbers_given(trace, call);
    if (now != call.last_step || !call.result || numbers.size() <= (*places)[1]) continue;
    const auto index = [&](std::size_t place) {
      return static_cast<int>(std::clamp(numbers[place], -farthest_index, farthest_index));
    };
    const Index at{index((*places)[0]), index((*places)[1])};
    write.step = now;
    write.text = trace.values[*call.result].text;
    sheet.writes[at].push_back(write);
    if (!call.from) continue;
    // The caller's line goes on, and uses the result, in the next step.
    const Access use{std::min(now + 1, trace.steps.size() - 1), at};
    sheet.reads.push_back(use);
    under_way[trace.steps[*call.from].call].sources.push_back(use);
  }
  return sheet;
}

std::vector<Pass> passes_of(const Trace& trace, const Sheet& sheet) {
  std::vector<Pass> passes;
  std::vector<std::size_t> pass_at;              // by step
  std::map<std::size_t, std::size_t> last_step;  // by call
  for (const Step& step : trace.steps) {
    const auto [last, is_first] = last_step.try_emplace(step.call);
    const bool is_new =
        is_first || (!sheet.is_function && step.line < trace.steps[last->second].line);
    if (is_new) passes.emplace_back();
    pass_at.push_back(is_new ? passes.size() - 1 : pass_at[last->second]);
    last->second = pass_at.size() - 1;
    for (const Cell& cell : step.reads) {
      const Value* list = value_called(trace, step, cell.name);
      if (list == nullptr || list->form != Value::Form::row) continue;
      if (const auto item = text::number_in(cell_of(*list, cell.row, cell.column)))
        passes[pass_at.back()].items.insert(*item);
    }
  }
  for (const auto& [at, writes] : sheet.writes) {
    for (const Write& write : writes) {
      if (!write.sources.empty()) passes[pass_at[write.step]].written.insert(at);
    }
  }
  for (const auto& [step, at] : sheet.reads) {
    if (!passes[pass_at[step]].written.contains(at)) passes[pass_at[step]].only_read.insert(at);
  }
  std::erase_if(passes, [](const Pass& pass) { return pass.written.empty(); });
  return passes;
}

}  // namespace

const Write* Sheet::write_before(Index at, std::size_t step) const {
  const auto found = writes.find(at);
  if (found == writes.end()) return nullptr;
  const auto last = std::find_if(found->second.rbegin(), found->second.rend(),
                                 [&](const Write& write) { return write.step < step; });
  return last == found->second.rend() ? nullptr : &*last;
}

std::string Sheet::name_of(Index at) const {
  return fmt::format(fmt::runtime(is_function ? "{}({}, {})" : "{}[{}][{}]"), name, at[0], at[1]);
}

std::vector<std::int64_t> numbers_given(const Trace& trace, const Call& call) {
  std::vector<std::int64_t> numbers;
  for (const Variable& argument : call.arguments) {
    if (const auto number = text::number_in(trace.values[argument.value].text))
      numbers.push_back(*number);
  }
  return numbers;
}

std::vector<Sheet> sheets_of(const Trace& trace) {
  std::set<std::string> grids;
  for (const Step& step : trace.steps) {
    for (const auto& [name, value] : step.variables()) {
      if (trace.values[value].form == Value::Form::grid) grids.insert(name);
    }
  }
  std::set<std::string> functions;
  for (const Call& call : trace.calls) functions.insert(call.function);
  std::vector<Sheet> sheets;
  sheets.reserve(grids.size() + functions.size());
  for (const std::string& name : grids) sheets.push_back(sheet_of_grid(trace, name));
  for (const std::string& name : functions) sheets.push_back(sheet_of_function(trace, name));
  std::erase_if(sheets, [](const Sheet& sheet) { return sheet.writes.empty(); });
  for (Sheet& sheet : sheets) sheet.passes = passes_of(trace, sheet);
  return sheets;
}

}  // namespace cardgame::trace
