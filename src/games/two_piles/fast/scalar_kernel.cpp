// The kernel with one lane, for builds without Highway and for processors without its targets.
#include <algorithm>
#include <array>

#include "games/two_piles/fast/kernel.hpp"

namespace cardgame::two_piles {
namespace {

constexpr std::size_t depth = 8;

template <class Cell>
void sweep(const Strip<Cell>& strip) {
  std::array<Cell, depth> cells{};
  std::reverse_copy(strip.column, strip.column + depth, cells.begin());
  Cell* record = strip.record;
  Cell corner = strip.row[strip.columns];
  strip.row[strip.columns] = cells.back();
  for (std::size_t j = strip.columns; j-- > 0;) {
    const Cell card = strip.right[j];
    Cell diagonal = corner;
    Cell below = corner = strip.row[j];
    for (std::size_t k = 0; k < depth; ++k) {
      // A mask in place of a branch, which would be mispredicted half the time.
      const Cell scores = -static_cast<Cell>(card < strip.left[depth - 1 - k]);
      const Cell other = std::max(diagonal, (cells[k] & scores) + (card & scores));
      diagonal = cells[k];
      below = cells[k] = std::max(below, other);
    }
    strip.row[j] = below;
    if (record != nullptr) record = std::copy(cells.begin(), cells.end(), record);
  }
  std::reverse_copy(cells.begin(), cells.end(), strip.column);
}

}  // namespace

std::vector<Kernels> available_kernels() {
  std::vector<Kernels> kernels;
#ifdef CARDGAME_HAS_HIGHWAY
  kernels = vector_kernels();
#endif
  kernels.push_back({"scalar", {1, depth, sweep<std::int32_t>}, {1, depth, sweep<std::int64_t>}});
  return kernels;
}

}  // namespace cardgame::two_piles
