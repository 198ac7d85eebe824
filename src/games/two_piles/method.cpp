// The method in a few steps, worked on one deal.
#include "games/two_piles/worked_table.hpp"

namespace cardgame::two_piles::parts {

std::vector<Section> method(const Deal& deal, bool is_forward, Translator say) {
  const std::string id = is_forward ? "method.forward." : "method.backward.";
  const char* table = is_forward ? "table" : "memo";
  const Piles piles = piles_of(deal);
  const BestGame best = game().solver.best_game(deal, {.method = table});
  const WorkedTable worked(piles, table);

  // In the order in which they can be worked out.
  std::vector<Spot> cells = cells_of(best.moves);
  if (!is_forward) std::reverse(cells.begin(), cells.end());
  std::string working = say("method.working");
  for (const Spot cell : cells) working += "\n" + worked.origin(cell, say).sentence;
  using Lines = std::vector<std::string>;
  const Table grid = grid_of(piles, best, table);
  return {{say("method.title"),
           {say("method.state"), say(id + "value"), say("method.moves"), say(id + "rule"),
            say(id + "ends")}},
          {"", grid.rows.empty() ? Lines() : Lines{say("two-piles.table-key")}, grid},
          {"", {working}}};
}

}  // namespace cardgame::two_piles::parts
