// Try the frontier, which is near linear on most deals; if it runs over its budget, fill the table
// with the vector kernel. The budget counts work, not time, so the choice never varies.
#include "games/two_piles/fast/dense.hpp"
#include "games/two_piles/fast/frontier.hpp"
#include "games/two_piles/methods.hpp"

namespace cardgame::two_piles {
namespace {

// A state costs about as much as 250 cells of the kernel, so a failed attempt adds a few percent.
// The linear part lets a small shuffled deal finish.
std::uint64_t frontier_budget(Piles piles) {
  const std::uint64_t columns = piles.right.size();
  return piles.left.size() * columns / 8192 + 2 * columns;
}

}  // namespace

Score automatic_score(Piles piles, const Options& options) {
  if (piles.left.empty() || piles.right.empty()) return 0;
  if (const auto score = frontier_score(piles, frontier_budget(piles), options)) return *score;
  return dense_score(piles, available_kernels().front(), options);
}

std::vector<Move> automatic_moves(Piles piles, const Options& options) {
  if (piles.left.empty() || piles.right.empty()) return {};
  if (auto moves = frontier_moves(piles, frontier_budget(piles), options)) return std::move(*moves);
  return dense_moves(piles, available_kernels().front(), options);
}

}  // namespace cardgame::two_piles
