// A solution's table, read as positions of the game.
#pragma once

#include "games/two_piles/methods.hpp"
#include "trace/sheets.hpp"

namespace cardgame::two_piles::tables {

using trace::Index;
using trace::Sheet;
using trace::Write;

enum class Sense {
  to_come,
  so_far,
  so_far_and_own,  // with the position's own right card, if that can score
};

// Position (i, j) is cell (i + shift[0], j + shift[1]), unless a flag says otherwise.
struct Meaning {
  Sense sense = Sense::to_come;
  bool counts_cards_left = false;
  bool is_transposed = false;
  std::array<int, 2> shift{};
  // Whether the score of a game that is over is handed on to the next i, or to the next j.
  std::array<bool, 2> carries_on{};
  // Whether scores are kept for an empty left pile, and for an empty right one.
  std::array<bool, 2> keeps_ends{};
};

// A move, seen from the cell whose value it gives.
struct Way {
  Spot source;
  Score gain;
  std::optional<Move> move;  // nothing for a score that is handed on
  bool is_allowed = true;
};

struct Reading {
  [[nodiscard]] bool is_forward() const { return meaning.sense != Sense::to_come; }
  [[nodiscard]] bool is_end(Spot spot) const { return spot.i == size || spot.j == size; }
  [[nodiscard]] std::vector<Spot> spots() const;
  [[nodiscard]] Index index_of(Spot spot) const;
  [[nodiscard]] std::optional<Spot> spot_of(Index at) const;

  [[nodiscard]] std::vector<Way> moves_from(Spot spot) const;
  // Forward, the moves that lead to it; backward, those from it.
  [[nodiscard]] std::vector<Way> ways_to(Spot spot) const;
  [[nodiscard]] Score own_gain(Spot spot) const;

  [[nodiscard]] const Write* write_at(Spot spot, std::size_t before = SIZE_MAX) const {
    return sheet.write_before(index_of(spot), before);
  }
  // Without the own gain. Nothing for a cell that is missing or holds no number.
  [[nodiscard]] std::optional<Score> value_at(Spot spot, std::size_t before = SIZE_MAX) const;

  const Piles piles;
  const Sheet& sheet;
  const Meaning meaning;
  const std::size_t size = piles.left.size();
};

}  // namespace cardgame::two_piles::tables
