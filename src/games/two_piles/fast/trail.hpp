// The moves behind the frontier's states: a tree in which each state points at its last turn.
// Only turns are stored. Between them, a game just scores.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "games/two_piles/methods.hpp"

namespace cardgame::two_piles {

class Trail {
 public:
  using Index = std::uint32_t;
  static constexpr Index start = 0;

  // Facing right card `column`, the game plays `left` up to `position`, or else `both` once.
  struct Turn {
    Index previous = start;
    std::uint32_t column = 0;
    std::uint32_t position = 0;
    Move move = Move::left;
  };

  Index add(const Turn& turn) {
    turns_.push_back(turn);
    return static_cast<Index>(turns_.size() - 1);
  }

  [[nodiscard]] std::size_t size() const { return turns_.size(); }

  // Forgets every turn that leads to none of `kept`, and renumbers those. O(size).
  void keep_only(const std::vector<Index*>& kept) {
    std::vector<Index> renamed(turns_.size(), start);
    for (const Index* last : kept) {
      for (Index at = *last; at != start && renamed[at] == start; at = turns_[at].previous) {
        renamed[at] = at;
      }
    }
    Index count = 1;
    for (std::size_t at = 1; at < turns_.size(); ++at) {
      if (renamed[at] == start) continue;
      renamed[at] = count;
      turns_[count] = turns_[at];
      turns_[count].previous = renamed[turns_[count].previous];
      ++count;
    }
    turns_.resize(count);
    for (Index* last : kept) *last = renamed[*last];
  }

  [[nodiscard]] std::vector<Move> moves_to(Index last, Piles piles) const {
    std::vector<Index> taken;
    for (; last != start; last = turns_[last].previous) taken.push_back(last);
    std::reverse(taken.begin(), taken.end());

    Path path;
    for (const Index index : taken) {
      const Turn& turn = turns_[index];
      while (path.j < turn.column) path.add(Move::right);
      while (path.i < turn.position) path.add(turn.move);
    }
    while (path.i < piles.left.size() && path.j < piles.right.size()) path.add(Move::right);
    return std::move(path.moves);
  }

 private:
  std::vector<Turn> turns_{Turn{}};
};

}  // namespace cardgame::two_piles
