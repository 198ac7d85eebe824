#include "games/two_piles/tables/pointer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/two_piles/parts.hpp"
#include "games/two_piles/tables/blame.hpp"

namespace cardgame::two_piles::tables {
namespace {

using trace::Trace;

// As a position, where the table has no cell that holds just its score.
std::string name_of_source(const Comparison& table, Spot spot) {
  const Index at = table.index_of(spot);
  if (table.meaning.sense != Sense::so_far_and_own && std::min(at[0], at[1]) >= 0)
    return table.sheet.name_of(at);
  return fmt::format("({}, {})", spot.i, spot.j);
}

Message words_for(const Comparison& table, Spot spot, const Way& way) {
  const std::string source = name_of_source(table, way.source);
  const Score value = table.right_at(way.source);
  const std::string move = way.move ? parts::name_of(*way.move) : "none";
  if (!way.is_allowed) return Message("pointer.not-allowed", way.gain, table.piles.left[spot.i]);
  if (value == Grid::unset) return Message("pointer.unreached-way." + move, source);
  return Message("pointer.way." + move, source, value, way.gain, value + way.gain);
}

std::vector<Message> reasons_for(const Comparison& table, Spot spot) {
  const std::vector<Way> ways = table.ways_to(spot);
  if (ways.empty()) {
    const bool is_start = spot == Spot{0, 0};
    return {Message(!table.is_forward() ? "pointer.end"
                    : is_start          ? "pointer.start"
                                        : "pointer.no-way")};
  }
  std::vector reasons{Message(table.is_forward() ? "pointer.ways-in" : "pointer.ways-out")};
  for (const Way& way : ways) reasons.push_back(words_for(table, spot, way));
  if (table.own_gain(spot) > 0 && table.right_at(spot) != Grid::unset)
    reasons.emplace_back("pointer.own-gain", table.own_gain(spot));
  return reasons;
}

Message words_for(const Blame& blame, std::size_t line, const Comparison& table,
                  const Fault& fault) {
  if (blame.kind == Blame::Kind::ignored)
    return Message("pointer.ignored", line, name_of_source(table, fault.way->source));
  if (blame.kind == Blame::Kind::overwrote) return Message("pointer.overwrote", line);
  if (blame.kind == Blame::Kind::worked_out) return Message("pointer.worked-out", line);
  return Message(table.sheet.is_function ? "pointer.returned" : "pointer.wrote", line);
}

bool is_read_early(const Comparison& table, const Fault& fault) {
  const Write& last = *table.write_at(fault.spot);
  return fault.write->is_fill && !last.is_fill && last.step >= fault.needed;
}

// The line of the fill. A variable that is there from the start has none.
Message words_for_fill(const Comparison& table, const Trace& trace, const Fault& fault) {
  if (is_read_early(table, fault))
    return Message("pointer.too-late", trace.steps[table.write_at(fault.spot)->step].line);
  const trace::Step& step = trace.steps[fault.write->step];
  if (step.kind == trace::Step::Kind::enters) return Message("pointer.never-written");
  return Message("pointer.first-value", step.line);
}

Message words_for_unreached(const Comparison& table, const Fault& fault) {
  const Write& source = *table.write_at(fault.way->source, fault.write->step);
  return Message(source.number() < 0 ? "pointer.adds-to-marker" : "pointer.builds-on-unreached",
                 table.sheet.name_of(table.index_of(fault.way->source)), source.text);
}

std::optional<Message> advice_for_unreached(const Comparison& table, const Fault& fault) {
  const Write& source = *table.write_at(fault.way->source, fault.write->step);
  if (source.number() < 0) return Message("pointer.test-marker");
  // A cell that holds a card, or was given one by mistake, needs more than a marker.
  if (table.meaning.sense != Sense::so_far || source.number() != 0) return std::nullopt;
  return Message("pointer.mark-unreached", name_of_source(table, {0, 0}),
                 name_of_source(table, {1, 0}));
}

Pointer pointer_to(const Comparison& table, Spot spot, const Write& write, Pointer::Kind kind) {
  const Index at = table.index_of(spot);
  Pointer pointer{kind, table.sheet.name_of(at), at, write.text, std::nullopt};
  if (table.right_at(spot) != Grid::unset)
    pointer.should_hold = table.right_at(spot) + table.own_gain(spot);
  pointer.step = write.step;
  return pointer;
}

}  // namespace

Pointer point_at(const Comparison& table, const Trace& trace, const Fault& fault) {
  Pointer pointer =
      pointer_to(table, fault.spot, *fault.write,
                 fault.is_too_high ? Pointer::Kind::too_high : Pointer::Kind::too_low);
  const std::string holds = pointer.holds.empty() ? "-" : pointer.holds;
  pointer.finding = {pointer.should_hold
                         ? Message("pointer.should-be", pointer.cell, holds, *pointer.should_hold)
                         : Message("pointer.unreached", pointer.cell, holds),
                     Message("pointer.position", fault.spot.i, fault.spot.j)};
  if (const std::optional<Blame> blame = blame_for(table, trace, fault)) {
    pointer.step = blame->step;
    pointer.line = trace.steps[blame->step].line;
    pointer.finding.push_back(words_for(*blame, *pointer.line, table, fault));
  } else if (fault.write->is_fill) {
    pointer.finding.push_back(words_for_fill(table, trace, fault));
    if (fault.needed != SIZE_MAX) pointer.step = fault.needed;
  }
  if (fault.way && fault.is_too_high) {
    pointer.finding.push_back(words_for_unreached(table, fault));
  } else if (fault.way && fault.way->move && !pointer.line && !is_read_early(table, fault)) {
    pointer.finding.emplace_back("pointer.missed." + parts::name_of(*fault.way->move),
                                 name_of_source(table, fault.way->source));
  }
  pointer.reasons = reasons_for(table, fault.spot);
  if (fault.way && fault.is_too_high) {
    pointer.reasons.emplace_back("pointer.why-unreached", name_of_source(table, fault.way->source));
    for (const Way& way : table.ways_to(fault.way->source))
      pointer.reasons.push_back(words_for(table, fault.way->source, way));
    pointer.advice = advice_for_unreached(table, fault);
  }
  return pointer;
}

Pointer point_at_reading(const Comparison& table, const Trace& trace, Spot spot, Score answer) {
  Pointer pointer = pointer_to(table, spot, *table.write_at(spot), Pointer::Kind::misread);
  pointer.finding = {Message("pointer.table-is-right", pointer.cell, pointer.holds)};
  // A best that is kept as the table fills has no one line.
  std::size_t filled = 0;
  for (const auto& [at, writes] : table.sheet.writes) filled = std::max(filled, writes.back().step);
  const std::vector<trace::Access>& reads = table.sheet.reads;
  const auto gives_answer = [&](const trace::Access& read) {
    const Write* write = table.sheet.write_before(read.at);
    return read.step > filled && write != nullptr && write->number() == answer;
  };
  if (const auto read = std::find_if(reads.rbegin(), reads.rend(), gives_answer);
      read != reads.rend()) {
    pointer.step = read->step;
    pointer.line = trace.steps[read->step].line;
    pointer.finding.emplace_back("pointer.misread", *pointer.line, table.sheet.name_of(read->at),
                                 answer);
  }
  const std::string advice = pointer.line ? "pointer.read-" : "pointer.follow-";
  pointer.advice = Message(advice + (table.is_forward() ? "forward" : "backward"));
  return pointer;
}

}  // namespace cardgame::two_piles::tables
