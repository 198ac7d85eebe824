// A recursion that carries the score, but remembers only the position.
#include <algorithm>
#include <map>

#include "games/two_piles/parts.hpp"
#include "trace/sheets.hpp"

namespace cardgame::two_piles::tables {
namespace {

using trace::Call;
using trace::Trace;
using Numbers = std::vector<std::int64_t>;

struct Visit {
  const Call* call;
  Numbers numbers;
  const Visit* caller = nullptr;
  bool goes_deeper = false;
};

// From call to call it stays, or rises by a right card; and it does both.
bool is_score(const std::map<std::size_t, Visit>& visits, std::size_t place, Piles piles) {
  bool stays = false;
  bool rises = false;
  for (const auto& [index, visit] : visits) {
    if (visit.caller == nullptr) continue;
    const std::int64_t gain = visit.numbers[place] - visit.caller->numbers[place];
    if (gain != 0 && std::count(piles.right.begin(), piles.right.end(), gain) == 0) return false;
    stays = stays || gain == 0;
    rises = rises || gain > 1;  // an index rises by 1
  }
  return stays && rises;
}

std::map<std::size_t, Visit> visits_of(const Trace& trace, const Call& sample) {
  std::map<std::size_t, Visit> visits;
  for (std::size_t index = 0; index < trace.calls.size(); ++index) {
    const Call& call = trace.calls[index];
    Visit visit{&call, numbers_given(trace, call)};
    if (call.function != sample.function ||
        visit.numbers.size() != numbers_given(trace, sample).size())
      continue;
    const auto caller = call.from ? visits.find(trace.steps[*call.from].call) : visits.end();
    if (caller != visits.end()) {
      visit.caller = &caller->second;
      caller->second.goes_deeper = true;
    }
    visits.emplace(index, visit);
  }
  return visits;
}

// The call looked at a cell, or had a map or a set at hand, that has changed since `first` began.
// Otherwise it was cut off by a bound, and not by a memo.
bool has_seen_mark(const Trace& trace, const Call& first, std::size_t call) {
  const trace::Step& start = trace.steps[first.from ? *first.from + 1 : 0];
  for (const trace::Step& step : trace.steps) {
    if (step.call != call) continue;
    for (const auto& [name, value] : step.variables()) {
      const trace::Variable* old = start.variable(name);
      if (old == nullptr || old->value == value) continue;
      const trace::Value::Form form = trace.values[value].form;
      if (form == trace::Value::Form::set || form == trace::Value::Form::map ||
          find_by(step.reads, &trace::Cell::name, name) != nullptr) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

std::optional<Sighting> sight(const Traced& run) {
  const Trace& trace = run.trace;
  const auto sample = std::find_if(trace.calls.begin(), trace.calls.end(), [&](const Call& call) {
    return numbers_given(trace, call).size() >= 3;
  });
  if (!run.is_wrong || sample == trace.calls.end()) return std::nullopt;
  const std::map<std::size_t, Visit> visits = visits_of(trace, *sample);
  for (std::size_t place = 0; place < visits.begin()->second.numbers.size(); ++place) {
    if (!is_score(visits, place, parts::piles_of(run.deal))) continue;
    std::map<Numbers, const Visit*> searched;  // the highest score at each position
    for (const auto& [index, visit] : visits) {
      Numbers position = visit.numbers;
      position[place] = 0;
      const Visit*& first = searched[position];
      const bool is_higher = first == nullptr || visit.numbers[place] > first->numbers[place];
      if (visit.goes_deeper && is_higher) first = &visit;
      if (first == nullptr || visit.goes_deeper || !is_higher ||
          visit.call->result != first->call->result || !has_seen_mark(trace, *first->call, index)) {
        continue;
      }
      return Sighting{"score-in-the-memo", trace.steps[visit.call->last_step].line,
                      Message("evidence.shared-entry", label_of(trace, *first->call),
                              label_of(trace, *visit.call))};
    }
  }
  return std::nullopt;
}

}  // namespace cardgame::two_piles::tables
