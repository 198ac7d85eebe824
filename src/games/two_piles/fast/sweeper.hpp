// Carries the borders of a block of the table across it, from bottom and right to top and left,
// with the kernel and, on a large block, with threads. O(area) time, O(perimeter) memory.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/two_piles/fast/kernel.hpp"
#include "games/two_piles/rules.hpp"

namespace cardgame::two_piles {

template <class Cell>
struct Block {
  Piles piles;             // the number of left cards is a multiple of the kernel's rows
  std::span<Cell> row;     // in: the row below the block; out: its top row
  std::span<Cell> column;  // in: the column after it, then the corner; out: its first, likewise
};

template <class Cell>
class Sweeper {
 public:
  // Progress is reported as a share of `expected_cells`, over all calls of sweep().
  Sweeper(Kernel<Cell> kernel, const Options& options, double expected_cells)
      : kernel_(kernel), options_(options), expected_cells_(expected_cells) {}

  void sweep(const Block<Cell>& block);

  // Sweeps a block of one strip, and leaves every cell in `cells`: see Kernel::record_index.
  void record(const Block<Cell>& block, std::vector<Cell>& cells) const;

 private:
  void sweep_tile(const Block<Cell>& tile, Cell* record) const;

  Kernel<Cell> kernel_;
  const Options& options_;
  double expected_cells_;
  double swept_cells_ = 0;
};

extern template class Sweeper<std::int32_t>;
extern template class Sweeper<std::int64_t>;

}  // namespace cardgame::two_piles
