#include "games/two_piles/tables/meaning.hpp"

#include <algorithm>
#include <utility>

namespace cardgame::two_piles::tables {
namespace {

constexpr double least_share = 0.85;
constexpr double least_lead = 0.10;
constexpr int least_scoring = 5;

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

void weigh(const Reading& table, Spot spot, const Write& write, Fit& fit) {
  const Score own = table.own_gain(spot);
  std::vector<Way> ways = table.ways_to(spot);
  if (table.is_forward() && spot == Spot{0, 0}) ways.push_back({{SIZE_MAX / 2, 0}, 0, Move::both});
  bool scores = false;
  std::erase_if(ways, [&](const Way& way) {
    const Score offered =
        std::max<Score>(0, table.value_at(way.source, write.step).value_or(0)) + way.gain;
    // The own gain may be added by a later write.
    const bool explains =
        way.is_allowed && (write.number() == offered || write.number() == offered + own);
    scores =
        scores || (explains && (table.meaning.sense == Sense::so_far_and_own ? own : way.gain) > 0);
    return !explains;
  });
  if (ways.empty()) return;
  ++fit.explained;
  fit.scoring += scores ? 1 : 0;
  if (!ways[0].move) fit.meaning.carries_on[ways[0].source.i == spot.i ? 1 : 0] = true;
  if (spot.i == table.size) fit.meaning.keeps_ends[0] = true;
  if (spot.j == table.size) fit.meaning.keeps_ends[1] = true;
}

Fit fit_of(const Meaning& meaning, std::span<const Study> studies) {
  Fit fit{meaning};
  fit.meaning.carries_on = {};
  for (const auto& [piles, sheet] : studies) {
    const Reading table(piles, sheet, meaning);
    for (const auto& [at, writes] : sheet.writes) {
      const std::optional<Spot> spot = table.spot_of(at);
      std::optional<Score> before;
      for (const Write& write : writes) {
        const bool is_new = std::exchange(before, write.number()) != write.number();
        if (write.is_fill || !is_new || write.number() <= 0) continue;
        ++fit.writes;
        if (spot) weigh(table, *spot, write, fit);
      }
    }
  }
  return fit;
}

}  // namespace

std::optional<Fit> learn(std::span<const Study> studies) {
  std::vector<Fit> fits;
  for (const Meaning& meaning : all_meanings()) fits.push_back(fit_of(meaning, studies));
  std::stable_sort(fits.begin(), fits.end(), [](const Fit& one, const Fit& other) {
    return one.explained > other.explained;
  });
  const Fit& best = fits[0];
  const bool is_clear = best.explained >= least_share * best.writes &&
                        best.explained - fits[1].explained >= least_lead * best.writes &&
                        best.scoring >= least_scoring;
  return is_clear ? std::optional(best) : std::nullopt;
}

}  // namespace cardgame::two_piles::tables
