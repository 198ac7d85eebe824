#include "games/two_piles/tables/meaning.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace cardgame::two_piles::tables {
namespace {

// Of values.
constexpr double least_explained = 0.85;
constexpr double least_lead = 0.10;
constexpr int least_scoring = 5;
constexpr double least_likely = 0.7;
constexpr double least_likely_lead = 0.05;
// Of accesses.
constexpr double nearly_all = 0.95;
constexpr double most_by_chance = 0.6;
constexpr double least_neighbours = 0.6;
constexpr double least_lead_in_all = 0.3;

struct Share {
  int hits = 0;
  int tries = 0;

  void add(bool is_hit) {
    hits += is_hit ? 1 : 0;
    ++tries;
  }
  [[nodiscard]] double value() const { return tries == 0 ? 0 : 1.0 * hits / tries; }
};

struct Fit {
  Meaning meaning;
  Share explained{};   // positive values that a move gives from the table's own neighbouring cell
  int scoring = 0;     // by a scoring move, which alone tells one layout from the next
  Share inside{};      // writes to cells that need one
  Share neighbours{};  // reads of cells that are a move away
  std::array<Share, 2> cards{};  // passes that look at the top card of the left, and of the right

  [[nodiscard]] double in_all() const {
    return explained.value() + neighbours.value() + cards[0].value() + cards[1].value();
  }
};

std::vector<Meaning> all_meanings() {
  std::vector<Meaning> meanings;
  for (const Sense sense : {Sense::to_come, Sense::so_far, Sense::so_far_and_own}) {
    for (const int flags : {0, 1, 2, 3}) {
      for (const int left : {0, 1, -1}) {
        for (const int right : {0, 1, -1})
          meanings.push_back({sense, flags / 2 == 1, flags % 2 == 1, {left, right}, {true, true}});
      }
    }
  }
  return meanings;
}

bool explains(const Reading& table, Spot spot, const Write& write, Fit& fit) {
  const Score own = table.own_gain(spot);
  if (table.is_forward() && spot == Spot{0, 0}) return write.number() == own;
  std::vector<Way> ways = table.ways_to(spot);
  std::erase_if(ways, [&](const Way& way) {
    const Score offered =
        std::max<Score>(0, table.value_at(way.source, write.step).value_or(0)) + way.gain;
    // The own gain may be added by a later write.
    return !way.is_allowed || (write.number() != offered && write.number() != offered + own);
  });
  if (ways.empty()) return false;
  const bool scores =
      std::any_of(ways.begin(), ways.end(), [](const Way& way) { return way.gain > 0; });
  if (table.meaning.sense == Sense::so_far_and_own ? own > 0 : scores) ++fit.scoring;
  if (!ways[0].move) fit.meaning.carries_on[ways[0].source.i == spot.i ? 1 : 0] = true;
  return true;
}

void weigh_values(const Reading& table, Fit& fit) {
  for (const auto& [at, writes] : table.sheet.writes) {
    const std::optional<Spot> spot = table.spot_of(at);
    std::optional<Score> before;
    for (const Write& write : writes) {
      const bool is_new = std::exchange(before, write.number()) != write.number();
      if (write.is_fill || !is_new || write.number() <= 0) continue;
      fit.explained.add(spot && explains(table, *spot, write, fit));
    }
  }
}

// The position whose top cards a pass should compare. Forward, it hands one cell's score on, or
// else gathers into a cell, which a scoring move reaches from the one before.
std::optional<Spot> focus_of(const Reading& table, const trace::Pass& pass) {
  if (table.is_forward() && pass.only_read.size() == 1)
    return table.spot_of(*pass.only_read.begin());
  std::optional<Spot> spot = table.spot_of(*pass.written.begin());
  if (!spot || !table.is_forward()) return spot;
  return spot->j > 0 ? std::optional(Spot{spot->i, spot->j - 1}) : std::nullopt;
}

void weigh_accesses(const Reading& table, const trace::Pass& pass, Fit& fit) {
  std::set<Index> sources;
  for (const Index at : pass.written) {
    const std::optional<Spot> spot = table.spot_of(at);
    fit.inside.add(spot && !table.ways_to(*spot).empty());
    if (!spot) continue;
    for (const Way& way : table.ways_to(*spot)) sources.insert(table.index_of(way.source));
    if (spot->i == table.size) fit.meaning.keeps_ends[0] = true;
    if (spot->j == table.size) fit.meaning.keeps_ends[1] = true;
  }
  for (const Index at : pass.only_read) fit.neighbours.add(sources.contains(at));

  const std::optional<Spot> focus = focus_of(table, pass);
  const auto is_read = [&](int card) { return pass.items.contains(card); };
  for (const int side : {0, 1}) {
    const std::span<const int> pile = side == 0 ? table.piles.left : table.piles.right;
    if (std::any_of(pile.begin(), pile.end(), is_read))
      fit.cards[side].add(focus && !table.is_end(*focus) &&
                          is_read(pile[side == 0 ? focus->i : focus->j]));
  }
}

Fit fit_of(const Meaning& meaning, std::span<const Study> studies) {
  Fit fit{meaning};
  fit.meaning.carries_on = {};
  for (const auto& [piles, sheet] : studies) {
    const Reading table{piles, sheet, meaning};
    weigh_values(table, fit);
    for (const trace::Pass& pass : sheet.passes) weigh_accesses(table, pass, fit);
  }
  return fit;
}

// The best, if it leads the next by that much.
template <class Worth>
const Fit* leader(std::vector<Fit>& fits, double lead, Worth worth) {
  sort_by(fits, worth, std::greater());
  const bool leads =
      fits.size() == 1 || (fits.size() > 1 && worth(fits[0]) - worth(fits[1]) >= lead);
  return leads ? fits.data() : nullptr;
}

// Cards that nearly fit are what an index that is off by one looks like, and it shifts the meaning.
bool are_accesses_telling(const Fit& fit) {
  const auto [less, more] = std::minmax({fit.cards[0].value(), fit.cards[1].value()});
  return more >= nearly_all && (less >= nearly_all || less <= most_by_chance) &&
         fit.neighbours.value() >= least_neighbours;
}

// The first by its values, if it is also the first by its accesses. `fits` are in the first order.
std::optional<Learnt> likely_meaning(const std::vector<Fit>& fits) {
  const auto is_behind = [&](const Fit& other) {
    return other.explained.value() + least_likely_lead <= fits[0].explained.value() &&
           other.in_all() - other.explained.value() <= fits[0].in_all() - fits[0].explained.value();
  };
  if (fits.empty() || fits[0].explained.value() < least_likely || fits[0].scoring < least_scoring ||
      fits[0].inside.value() < nearly_all ||
      !std::all_of(fits.begin() + 1, fits.end(), is_behind)) {
    return std::nullopt;
  }
  return {{fits[0].meaning, false}};
}

}  // namespace

std::optional<Learnt> learn(std::span<const Study> studies) {
  auto fits = mapped(all_meanings(), [&](const Meaning& one) { return fit_of(one, studies); });
  // Only a memo's cells come from calls, and not from each other.
  std::erase_if(fits, [](const Fit& fit) {
    return fit.meaning.sense != Sense::to_come && fit.neighbours.hits == 0;
  });
  const Fit* best = leader(fits, least_lead, [](const Fit& fit) { return fit.explained.value(); });
  if (best != nullptr && best->explained.value() >= least_explained &&
      best->scoring >= least_scoring)
    return {{best->meaning, true}};
  const std::optional<Learnt> likely = likely_meaning(fits);

  // With its own gain, a cell is looked at just as the next one without it is.
  std::erase_if(fits, [](const Fit& fit) {
    return fit.meaning.sense == Sense::so_far_and_own || fit.inside.value() < nearly_all;
  });
  best = leader(fits, least_lead_in_all, std::mem_fn(&Fit::in_all));
  if (best != nullptr && are_accesses_telling(*best)) return {{best->meaning, true}};
  return likely;
}

}  // namespace cardgame::two_piles::tables
