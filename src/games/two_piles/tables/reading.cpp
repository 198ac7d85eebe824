#include "games/two_piles/tables/reading.hpp"

namespace cardgame::two_piles::tables {

std::vector<Spot> Reading::spots() const {
  std::vector<Spot> all;
  for (std::size_t i = 0; i <= size; ++i) {
    for (std::size_t j = 0; j <= size; ++j) all.push_back({i, j});
  }
  return all;
}

Index Reading::index_of(Spot spot) const {
  const auto along = [&](std::size_t gone, int shift) {
    return static_cast<int>(meaning.counts_cards_left ? size - gone : gone) + shift;
  };
  const int left = along(spot.i, meaning.shift[0]);
  const int right = along(spot.j, meaning.shift[1]);
  return meaning.is_transposed ? Index{right, left} : Index{left, right};
}

std::optional<Spot> Reading::spot_of(Index at) const {
  const int left = at[meaning.is_transposed ? 1 : 0] - meaning.shift[0];
  const int right = at[meaning.is_transposed ? 0 : 1] - meaning.shift[1];
  if (std::min(left, right) < 0 || std::max(left, right) > static_cast<int>(size))
    return std::nullopt;
  const auto gone = [&](std::size_t count) {
    return meaning.counts_cards_left ? size - count : count;
  };
  return Spot{gone(left), gone(right)};
}

std::vector<Way> Reading::moves_from(Spot spot) const {
  if (is_end(spot)) return {};
  const auto [i, j] = spot;
  return {{{i + 1, j}, 0, Move::left},
          {{i + 1, j + 1}, 0, Move::both},
          {{i, j + 1}, piles.right[j], Move::right, piles.right[j] < piles.left[i]}};
}

std::vector<Way> Reading::ways_to(Spot spot) const {
  if (!is_forward()) return moves_from(spot);
  const auto [i, j] = spot;
  std::vector<Way> ways;
  for (const Spot source : {Spot{i - 1, j}, Spot{i - 1, j - 1}, Spot{i, j - 1}}) {
    if (source.i > size || source.j > size) continue;
    for (const Way& move : moves_from(source)) {
      if (move.source == spot) ways.push_back({source, move.gain, move.move, move.is_allowed});
    }
  }
  if (meaning.carries_on[0] && j == size && i > 0) ways.push_back({{i - 1, j}, 0, std::nullopt});
  if (meaning.carries_on[1] && i == size && j > 0) ways.push_back({{i, j - 1}, 0, std::nullopt});
  return ways;
}

Score Reading::own_gain(Spot spot) const {
  if (meaning.sense != Sense::so_far_and_own || is_end(spot)) return 0;
  const Way scoring = moves_from(spot).back();
  return scoring.is_allowed ? scoring.gain : 0;
}

std::optional<Score> Reading::value_at(Spot spot, std::size_t before) const {
  const Write* write = write_at(spot, before);
  const std::optional<Score> number = write != nullptr ? write->number() : std::nullopt;
  if (!number || *number < 0) return number;
  return *number - own_gain(spot);
}

}  // namespace cardgame::two_piles::tables
