// Finds the first wrong cell that matters, by following the wrong answer back. The earliest cell
// that differs is often harmless.
#pragma once

#include "games/two_piles/tables/reading.hpp"

namespace cardgame::two_piles::tables {

// A table beside the values that it should hold.
class Comparison : public Reading {
 public:
  Comparison(Piles dealt, const Sheet& read, const Meaning& meant);

  // Without the own gain. Grid::unset where no game arrives.
  [[nodiscard]] Score right_at(Spot spot) const { return right_(spot.i, spot.j); }
  [[nodiscard]] Score to_come(Spot spot) const { return to_come_(spot.i, spot.j); }
  [[nodiscard]] Score best() const { return to_come_(0, 0); }
  // It is allowed, and gives the cell its right value.
  [[nodiscard]] bool is_best(const Way& way, Spot spot) const;

 private:
  Grid to_come_;
  Grid right_;
};

struct Fault {
  Spot spot;
  const Write* write;  // the one that gave the value
  bool is_too_high;
  std::size_t needed;  // the step that used that value
  // Too high: a way from a cell that no game reaches. Too low: a best way that it missed.
  std::optional<Way> way{};
};

std::optional<Fault> first_fault(const Comparison& table, Score answer);

// The cell that holds the right answer, if no cell that matters is wrong.
std::optional<Spot> answer_cell(const Comparison& table);

}  // namespace cardgame::two_piles::tables
