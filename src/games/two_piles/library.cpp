// The public functions: check the limits, then call the method.
#include <utility>

#include "games/two_piles/methods.hpp"
#include "text/limits.hpp"
#include "text/messages.hpp"

namespace cardgame::two_piles {
namespace {

constexpr std::size_t exhaustive_limit = 12;  // a few seconds
constexpr std::size_t grid_limit = 5'000;     // 200 MB

void check_size(Piles piles, Method method) {
  if (method == Method::automatic) return;
  const std::size_t limit = method == Method::exhaustive ? exhaustive_limit : grid_limit;
  if (piles.left.size() > limit) throw text::error("deal.method-limit", limit, piles.left.size());
}

template <class ToCome>
std::vector<Move> follow(Piles piles, ToCome to_come) {
  Path path;
  while (path.i < piles.left.size() && path.j < piles.right.size()) {
    path.add(best_move(piles, path.i, path.j, to_come));
  }
  return std::move(path.moves);
}

Piles piles_of(const Deal& deal) { return {deal.left(), deal.right()}; }

}  // namespace

Score best_score(Piles piles, const Options& options) {
  check_size(piles, options.method);
  switch (options.method) {
    case Method::exhaustive:
      return exhaustive_score(piles);
    case Method::memo:
      return Memo(piles).to_come(0, 0);
    case Method::table:
      return table_score(piles);
    default:
      return automatic_score(piles, options);
  }
}

std::vector<Move> best_moves(Piles piles, const Options& options) {
  check_size(piles, options.method);
  switch (options.method) {
    case Method::exhaustive:
      return follow(piles, [&](auto i, auto j) { return exhaustive_score(piles, i, j); });
    case Method::memo: {
      Memo memo(piles);
      return follow(piles, [&](auto i, auto j) { return memo.to_come(i, j); });
    }
    case Method::table:
      return table_moves(piles);
    default:
      return automatic_moves(piles, options);
  }
}

Deal::Deal(std::vector<int> left, std::vector<int> right)
    : left_(std::move(left)), right_(std::move(right)) {
  validate({left_, right_}, max_cards, max_value);
}

Score best_score(const Deal& deal, const Options& options) {
  return best_score(piles_of(deal), options);
}

std::vector<Move> best_moves(const Deal& deal, const Options& options) {
  return best_moves(piles_of(deal), options);
}

Score replay(const Deal& deal, const std::vector<Move>& moves) {
  return replay(piles_of(deal), moves);
}

}  // namespace cardgame::two_piles
