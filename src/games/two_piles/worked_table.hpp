// The table that is taught, with where each value came from. O(N²) time and memory.
#pragma once

#include <string>
#include <vector>

#include "games/two_piles/methods.hpp"
#include "games/two_piles/parts.hpp"

namespace cardgame::two_piles::parts {

// The cells that a game passes, the first and the last included.
std::vector<Spot> cells_of(const Moves& moves);

// With the best game marked. Empty if it would not fit a terminal.
Table grid_of(Piles piles, const BestGame& best, std::string_view method);

class WorkedTable {
 public:
  // `table` goes forward; every other method shows the score still to come.
  WorkedTable(Piles piles, std::string_view method);

  struct Origin {
    Spot from;  // the cell itself, if its value comes from no other
    std::string sentence;
  };

  [[nodiscard]] Score value(Spot cell) const { return values_(cell.i, cell.j); }
  [[nodiscard]] Origin origin(Spot cell, Translator say) const;

 private:
  [[nodiscard]] Origin forward_origin(Spot cell, Translator say) const;

  Piles piles_;
  bool forward_;
  Grid values_;
};

}  // namespace cardgame::two_piles::parts
