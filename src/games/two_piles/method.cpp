// The method in a few steps, worked on one deal.
#include "games/two_piles/worked_table.hpp"

namespace cardgame::two_piles::parts {

WorkedMethod method(const Deal& deal, bool is_forward, Translator say) {
  const std::string id = is_forward ? "method.forward." : "method.backward.";
  const char* table = is_forward ? "table" : "memo";
  const Piles piles = piles_of(deal);
  const BestGame best = game().solver.best_game(deal, {.method = table});
  using Lines = std::vector<std::string>;
  const Table grid = grid_of(piles, best, table);
  return {{say("method.title"),
           {say("method.state"), say(id + "value"), say("method.moves"), say(id + "rule"),
            say(id + "ends")}},
          {"", grid.rows.empty() ? Lines() : Lines{say("two-piles.table-key")}, grid}};
}

}  // namespace cardgame::two_piles::parts
