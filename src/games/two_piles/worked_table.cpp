#include "games/two_piles/worked_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cardgame::two_piles::parts {
namespace {

constexpr std::size_t table_width = 78;

// What `memo` remembers, for the cells that it never visits too.
Grid backward_table(Piles piles) {
  Grid to_come(piles);
  for (std::size_t i = piles.left.size() + 1; i-- > 0;) {
    for (std::size_t j = piles.right.size() + 1; j-- > 0;) {
      if (i == piles.left.size() || j == piles.right.size()) {
        to_come(i, j) = 0;
      } else if (piles.right[j] < piles.left[i]) {
        to_come(i, j) = piles.right[j] + to_come(i, j + 1);
      } else {
        to_come(i, j) = std::max(to_come(i + 1, j), to_come(i + 1, j + 1));
      }
    }
  }
  return to_come;
}

std::string written(Spot cell) { return fmt::format("({}, {})", cell.i, cell.j); }

}  // namespace

std::vector<Spot> cells_of(const Moves& moves) {
  std::vector<Spot> cells{{0, 0}};
  Path path;
  for (const std::string& move : moves) {
    path.add(move_named(move));
    cells.push_back({path.i, path.j});
  }
  return cells;
}

Table grid_of(Piles piles, const BestGame& best, std::string_view method) {
  const std::size_t size = piles.left.size();
  if (size > table_width / 5) return {};
  const WorkedTable worked(piles, method);
  const auto card = [&](std::span<const int> pile, std::size_t at) {
    return at < size ? std::to_string(pile[at]) : "-";
  };
  Table table{std::string(size + 2, 'r'), {{"L\\R"}}};
  for (std::size_t j = 0; j <= size; ++j) table.rows[0].push_back(card(piles.right, j));
  for (std::size_t i = 0; i <= size; ++i) {
    auto& row = table.rows.emplace_back(1, card(piles.left, i));
    for (std::size_t j = 0; j <= size; ++j) {
      const Score value = worked.value({i, j});
      row.push_back(value == Grid::unset ? "." : std::to_string(value));
    }
  }
  for (const auto& [i, j] : cells_of(best.moves)) table.marked.push_back({i + 1, j + 1});
  std::size_t width = 0;
  for (std::size_t column = 0; column < size + 2; ++column) {
    std::size_t widest = 0;
    for (const auto& row : table.rows) widest = std::max(widest, row[column].size());
    width += widest + 4;  // the gap and the brackets of a mark
  }
  return width <= table_width ? table : Table{};
}

WorkedTable::WorkedTable(Piles piles, std::string_view method)
    : piles_(piles),
      forward_(method == "table"),
      values_(forward_ ? forward_table(piles) : backward_table(piles)) {}

WorkedTable::Origin WorkedTable::origin(Spot cell, Translator say) const {
  if (forward_) return forward_origin(cell, say);
  const auto [i, j] = cell;
  if (i == piles_.left.size() || j == piles_.right.size()) {
    return {cell, say("two-piles.cell-end", written(cell))};
  }
  const Move move = best_move(piles_, i, j, values_);
  if (move == Move::right) {
    return {{i, j + 1},
            say("two-piles.cell-scores", written(cell), value(cell), piles_.right[j],
                piles_.left[i], values_(i, j + 1))};
  }
  return {{i + 1, move == Move::left ? j : j + 1},
          say("two-piles.cell-discards", written(cell), value(cell), piles_.right[j],
              piles_.left[i], values_(i + 1, j), values_(i + 1, j + 1))};
}

WorkedTable::Origin WorkedTable::forward_origin(Spot cell, Translator say) const {
  const auto [i, j] = cell;
  if (value(cell) == Grid::unset) return {cell, say("two-piles.cell-unreached", written(cell))};
  if (i == 0 && j == 0) return {cell, say("two-piles.cell-start")};
  const Move move = move_into(piles_, values_, i, j);
  const Spot from{move == Move::right ? i : i - 1, move == Move::left ? j : j - 1};
  return {from, say("two-piles.cell-from", written(cell), value(cell), written(from), value(from),
                    title_of(move, say), value(cell) - value(from))};
}

}  // namespace cardgame::two_piles::parts
