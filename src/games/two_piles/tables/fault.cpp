#include "games/two_piles/tables/fault.hpp"

#include <algorithm>

namespace cardgame::two_piles::tables {
namespace {

bool is_too_high(const Comparison& table, Spot spot, std::size_t before = SIZE_MAX) {
  const Write* write = table.write_at(spot, before);
  return write != nullptr && write->number() > 0 &&
         table.value_at(spot, before) > table.right_at(spot);
}

// The first line to work out the value that a cell holds before that step, or else its fill.
const Write* origin(const Comparison& table, Spot spot, std::size_t before) {
  const Write* write = table.write_at(spot, before);
  for (;;) {
    const Write* earlier = table.write_at(spot, write->step);
    if (write->is_fill || earlier == nullptr || earlier->is_fill || earlier->text != write->text)
      return write;
    write = earlier;
  }
}

Fault trace_back_high(const Comparison& table, Spot spot, std::size_t before) {
  Fault fault{spot, origin(table, spot, before), true, before};
  if (fault.write->is_fill) return fault;
  const std::size_t when = fault.write->step;
  const Score value = *table.value_at(spot, before);
  for (const Way& way : table.ways_to(spot)) {
    const std::optional<Score> source = table.value_at(way.source, when);
    if (!way.is_allowed || source != value - way.gain) continue;
    if (is_too_high(table, way.source, when)) return trace_back_high(table, way.source, when);
    if (table.right_at(way.source) == Grid::unset) fault.way = way;
  }
  const Write* fill = table.write_at(spot, when);
  if (!fault.way && fill != nullptr && fill->text == fault.write->text) fault.write = fill;
  return fault;
}

Fault trace_back_low(const Comparison& table, Spot spot, std::size_t before) {
  Fault fault{spot, table.write_at(spot, before), false, before};
  std::optional<Spot> low_source;
  for (const Way& way : table.ways_to(spot)) {
    if (!table.is_best(way, spot)) continue;
    if (!fault.way) fault.way = way;
    if (fault.write->is_fill) return fault;
    const Write* source = table.write_at(way.source, fault.write->step);
    const bool is_used =
        find_by(fault.write->sources, &trace::Access::at, table.index_of(way.source)) != nullptr;
    if (table.value_at(way.source, fault.write->step) >= table.right_at(way.source)) {
      fault.way = way;
      return fault;
    }
    if (source != nullptr && (is_used || !source->is_fill)) low_source = way.source;
  }
  return low_source ? trace_back_low(table, *low_source, fault.write->step) : fault;
}

// Follows every best game for as long as a forward table keeps up with it.
class BestGames {
 public:
  explicit BestGames(const Comparison& table) : table_(table) { follow({0, 0}, std::nullopt); }

  std::vector<Spot> finished;  // the last cell of each game that it holds in full
  std::vector<Fault> lost;

 private:
  void follow(Spot spot, const std::optional<Way>& way) {
    const Write* write = table_.write_at(spot);
    const auto [left_ends, right_ends] = table_.meaning.keeps_ends;
    if (table_.is_end(spot) && (write == nullptr || (spot.i == table_.size && !left_ends) ||
                                (spot.j == table_.size && !right_ends))) {
      if (way->gain == table_.own_gain(way->source)) return finished.push_back(way->source);
      if (write == nullptr) return;
    }
    if (std::find(seen_.begin(), seen_.end(), spot) != seen_.end()) return;
    seen_.push_back(spot);
    if (write != nullptr && table_.value_at(spot) < table_.right_at(spot))
      return lost.push_back({spot, write, false, SIZE_MAX, way});
    if (table_.is_end(spot)) return finished.push_back(spot);
    for (const Way& move : table_.moves_from(spot)) {
      if (move.is_allowed &&
          table_.right_at(spot) + move.gain + table_.to_come(move.source) == table_.best()) {
        follow(move.source, Way{spot, move.gain, move.move});
      }
    }
  }

  const Comparison& table_;
  std::vector<Spot> seen_;
};

std::optional<Fault> forward_fault(const Comparison& table, Score answer) {
  if (answer > table.best()) {
    std::optional<Fault> first;
    for (const Spot spot : table.spots()) {
      if (!is_too_high(table, spot) || table.write_at(spot)->number() != answer) continue;
      const Fault fault = trace_back_high(table, spot, SIZE_MAX);
      if (!first || fault.write->step < first->write->step) first = fault;
    }
    return first;
  }
  const BestGames games(table);
  if (!games.finished.empty() || games.lost.empty()) return std::nullopt;
  const auto progress = [&](const Fault& fault) {
    return std::pair(table.right_at(fault.spot), fault.spot.i + fault.spot.j);
  };
  return *std::max_element(
      games.lost.begin(), games.lost.end(),
      [&](const Fault& a, const Fault& b) { return progress(a) < progress(b); });
}

}  // namespace

Comparison::Comparison(Piles dealt, const Sheet& read, const Meaning& meant)
    : Reading{dealt, read, meant}, to_come_(dealt), right_(dealt) {
  Memo memo(piles);
  for (const auto [i, j] : spots()) {
    to_come_(i, j) = memo.to_come(i, j);
    right_(i, j) = !is_forward() ? to_come_(i, j) : i + j == 0 ? 0 : Grid::unset;
    for (const Way& way : is_forward() ? ways_to({i, j}) : std::vector<Way>()) {
      if (way.is_allowed && right_at(way.source) != Grid::unset)
        right_(i, j) = std::max(right_(i, j), right_at(way.source) + way.gain);
    }
  }
}

bool Comparison::is_best(const Way& way, Spot spot) const {
  return way.is_allowed && right_at(way.source) != Grid::unset &&
         right_at(way.source) + way.gain == right_at(spot);
}

std::optional<Fault> first_fault(const Comparison& table, Score answer) {
  if (answer == table.best()) return std::nullopt;
  if (table.is_forward()) return forward_fault(table, answer);
  if (table.value_at({0, 0}) != answer) return std::nullopt;
  return (answer > table.best() ? trace_back_high : trace_back_low)(table, {0, 0}, SIZE_MAX);
}

std::optional<Spot> answer_cell(const Comparison& table) {
  std::vector<Spot> holders{{0, 0}};
  if (table.is_forward()) {
    for (const Spot spot : table.spots()) {
      if (table.write_at(spot) != nullptr && table.write_at(spot)->number() > table.best())
        return std::nullopt;
    }
    holders = BestGames(table).finished;
  }
  for (const Spot spot : holders) {
    if (table.write_at(spot) != nullptr && table.write_at(spot)->number() == table.best())
      return spot;
  }
  return std::nullopt;
}

}  // namespace cardgame::two_piles::tables
