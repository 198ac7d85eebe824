// From a wrong cell to the step that is to blame.
#pragma once

#include "games/two_piles/tables/fault.hpp"

namespace cardgame::two_piles::tables {

struct Blame {
  enum class Kind {
    wrote,
    worked_out,  // into a variable, and a later line only stored it
    overwrote,   // the right value
    ignored,     // it used the cell that gives the right value, and still came out lower
  };

  Kind kind;
  std::size_t step;
};

// Nothing if a line that did not run may be the cause: the last to write the cell is then innocent.
std::optional<Blame> blame_for(const Comparison& table, const trace::Trace& trace,
                               const Fault& fault);

}  // namespace cardgame::two_piles::tables
