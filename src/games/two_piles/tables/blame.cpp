#include "games/two_piles/tables/blame.hpp"

#include <algorithm>

#include "trace/values.hpp"

namespace cardgame::two_piles::tables {
namespace {

using trace::Step;
using trace::Trace;

// What a step has put into a variable or a cell. A loop's counter, which comes of no cell and no
// call, does not count.
struct Stored {
  std::size_t step;
  std::string place;
  std::string text;
};

std::vector<Stored> stored_during(const Trace& trace, const Write& write) {
  std::vector<Stored> stored;
  for (std::size_t index = 1; index < write.work.size(); ++index) {
    const std::size_t now = write.work[index];
    const Step& step = trace.steps[now];
    const Step& before = trace.steps[write.work[index - 1]];
    if (step.reads.empty() && before.kind != Step::Kind::calls) continue;
    for (const trace::Variable& local : step.locals) {
      const trace::Variable* old = before.variable(local.name);
      if (old == nullptr || old->value != local.value)
        stored.push_back({now, local.name, trace.values[local.value].text});
    }
    for (const trace::Cell& cell : step.changes) {
      const trace::Value& value = *value_called(trace, step, cell.name);
      stored.push_back({now, cell.name, std::string(cell_of(value, cell.row, cell.column))});
    }
  }
  return stored;
}

Blame blame_high(const Trace& trace, const Write& write) {
  for (const Stored& one : stored_during(trace, write)) {
    if (one.text == write.text && trace.steps[one.step].line != trace.steps[write.step].line)
      return {Blame::Kind::worked_out, one.step};
  }
  return {Blame::Kind::wrote, write.step};
}

std::optional<Blame> blame_low(const Comparison& table, const Trace& trace, const Fault& fault) {
  const Score right = table.right_at(fault.spot) + table.own_gain(fault.spot);
  for (const Write* write = fault.write; !table.sheet.is_function && !write->is_fill;) {
    const Write* earlier = table.write_at(fault.spot, write->step);
    if (earlier == nullptr) break;
    if (earlier->number() == right && (!earlier->is_fill || right == 0))
      return Blame{Blame::Kind::overwrote, write->step};
    write = earlier;
  }
  const Write& write = *fault.write;
  if (write.is_fill) return std::nullopt;
  if (!fault.way || (table.sheet.is_function && write.sources.empty()))
    return Blame{Blame::Kind::wrote, write.step};

  const Index needed = table.index_of(fault.way->source);
  const auto use = std::find_if(write.sources.rbegin(), write.sources.rend(),
                                [&](const trace::Access& source) { return source.at == needed; });
  if (use == write.sources.rend() ||
      table.value_at(fault.way->source, use->step) != table.right_at(fault.way->source)) {
    return std::nullopt;
  }
  const std::vector<Stored> stored = stored_during(trace, write);
  std::optional<std::string> holder;
  for (const Stored& one : stored) {
    if (one.place == holder) return Blame{Blame::Kind::overwrote, one.step};
    if (one.step >= use->step && text::number_in(one.text) == right) holder = one.place;
  }
  // A test of the cell, on a line of its own, is not meant to give a value.
  const bool only_tests = !table.sheet.is_function && use->step != write.step &&
                          find_by(stored, &Stored::step, use->step) == nullptr;
  if (only_tests) return std::nullopt;
  return Blame{Blame::Kind::ignored, holder ? write.step : use->step};
}

}  // namespace

std::optional<Blame> blame_for(const Comparison& table, const Trace& trace, const Fault& fault) {
  if (!fault.is_too_high) return blame_low(table, trace, fault);
  if (fault.write->is_fill) return std::nullopt;
  return blame_high(trace, *fault.write);
}

}  // namespace cardgame::two_piles::tables
