#include "replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/describe.hpp"
#include "languages/harness.hpp"
#include "text/strings.hpp"

namespace cardgame::web {

using check::Fault;

std::vector<check::Outcome> ReplayRunner::run(std::span<const Deal> deals,
                                              const check::Stop& stops) {
  std::vector<check::Outcome> outcomes;
  for (std::size_t index = 0; index < deals.size(); ++index) {
    Results& known = results_[deals[index]];
    if (known.used == known.all.size())
      ask_for(deals.subspan(index, std::min(deals.size() - index, index + 8)));
    outcomes.push_back(outcome_of(deals[index], known.all[known.used++]));
    if (stops(index, outcomes.back())) break;
  }
  return outcomes;
}

// Batches double, so that few replays are needed and little is run in vain. Large deals are slow
// enough to come a few at a time.
void ReplayRunner::ask_for(std::span<const Deal> deals) {
  Need need{{{"need", "runs"},
             {"game", target_.game.name},
             {"style", check::name_of(target_.style)},
             {"lens", target_.lens}},
            this};
  std::size_t cards = 0;
  for (const Deal& deal : deals) {
    if (cards >= 2000) break;
    cards += deal.size();
    need.deals.push_back(deal);
    need.request["jobs"].push_back(
        {{"input", plain_form(target_.game.shape, deal)},
         {"values", languages::harness_arguments(target_.game.shape, deal)}});
  }
  throw Need(std::move(need));
}

check::Runner* ReplayRunner::through(check::Lens lens) {
  constexpr std::array names{"prints", "bounds", "zeroed", "patterned"};
  return through(names[static_cast<std::size_t>(lens)]);
}

ReplayRunner* ReplayRunner::through(const std::string& lens) {
  Target target = target_;
  target.lens = lens;
  if (std::count(target.lenses.begin(), target.lenses.end(), target.lens) == 0) return nullptr;
  return &lenses_.try_emplace(lens, target).first->second;
}

void ReplayRunner::receive(std::span<const Deal> deals, const Json& results) {
  for (std::size_t index = 0; index < std::min(deals.size(), results.size()); ++index) {
    results_[deals[index]].all.push_back(results[index]);
    if (!hid_a_fault && results[index].value("hid_a_fault", false)) hid_a_fault = deals[index];
  }
}

void ReplayRunner::rewind() {
  for (auto& entry : results_) entry.second.used = 0;
  for (auto& entry : lenses_) entry.second.rewind();
}

check::Outcome ReplayRunner::outcome_of(const Deal& deal, const Json& result) const {
  const std::string output = result.value("output", "");
  check::Outcome outcome{.answer = std::string(text::trim(output)),
                         .output = output,
                         .errors = result.value("errors", ""),
                         .variables = languages::read_variables(result.value("variables", "")),
                         .read_input = result.value("read_input", true),
                         .seconds = result.value("seconds", 0.0)};
  if (target_.style == Style::function)
    languages::read_harness_answer(result.value("answer", ""), outcome);
  if (result.at("ending") != "exited" || result.value("code", 0) != 0) {
    outcome.failure = failure_of(deal, result);
    outcome.line = line_in(target_.toolchain, outcome.errors, target_.file_name);
  }
  return outcome;
}

check::Failure ReplayRunner::failure_of(const Deal& deal, const Json& result) const {
  const std::string ending = result.at("ending");
  const check::RunLimits limits = limits_for(target_.game, target_.toolchain);
  if (ending == "time")
    return {Fault::time,
            text::error("cause.page-time", fmt::format("{:.3g}", result.value("seconds", 0.0)))};
  if (ending == "output") return {Fault::output, text::error("cause.output", 8)};
  // A browser's stack holds hundreds of calls at the least. Only endless recursion fills it on a
  // small deal; on a large one, a judge's stack might have held.
  if (ending == "overflow" && check::is_too_large_to_read(deal)) throw Unjudged{deal.size()};

  const std::optional<Fault> told = fault_in(target_.toolchain, result.value("errors", ""));
  if (ending == "overflow" || told == Fault::stack) return {Fault::stack, Error("cause.stack")};
  if (ending == "bounds") return {Fault::out_of_bounds, Error("cause.out-of-bounds")};
  if (ending == "memory" || told == Fault::memory) {
    return {Fault::memory, text::error("cause.memory", limits.memory / check::mebibyte)};
  }
  if (ending == "trap") return {Fault::crash, Error("cause.page-trap")};
  return {Fault::crash, text::error("cause.exit-code", result.value("code", 1))};
}

}  // namespace cardgame::web
