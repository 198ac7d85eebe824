// Finds the next card of a pile that is higher than a given one, in O(log N), from a tree of the
// maxima of small blocks. Building it is one pass.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cardgame::two_piles {

class HigherCard {
 public:
  explicit HigherCard(std::span<const int> pile) : pile_(pile) {
    while (leaves_ * block < pile.size()) leaves_ *= 2;
    tree_.resize(2 * leaves_);
    for (std::size_t start = 0; start < pile.size(); start += block) {
      int highest = 0;
      for (const int card : pile.subspan(start, std::min(block, pile.size() - start))) {
        highest = std::max(highest, card);
      }
      tree_[leaves_ + start / block] = highest;
    }
    for (std::size_t node = leaves_ - 1; node > 0; --node) {
      tree_[node] = std::max(tree_[2 * node], tree_[2 * node + 1]);
    }
  }

  [[nodiscard]] int highest() const { return tree_[1]; }

  // The first position at or after `from` with a card above `card`, or the pile's size.
  [[nodiscard]] std::size_t find(std::size_t from, int card) const {
    if (card >= highest() || from >= pile_.size()) return pile_.size();
    std::size_t node = leaves_ + from / block;
    if (tree_[node] > card) {
      const std::size_t block_end = std::min(pile_.size(), (from / block + 1) * block);
      for (; from < block_end; ++from) {
        if (pile_[from] > card) return from;
      }
    }
    while (node % 2 == 1 || tree_[node + 1] <= card) {  // up, to a right sibling that has one
      if (node == 1) return pile_.size();
      node /= 2;
    }
    for (++node; node < leaves_;) node = 2 * node + (tree_[2 * node] > card ? 0 : 1);
    from = (node - leaves_) * block;
    while (pile_[from] <= card) ++from;
    return from;
  }

 private:
  static constexpr std::size_t block = 32;

  std::span<const int> pile_;
  std::size_t leaves_ = 1;
  std::vector<int> tree_;
};

}  // namespace cardgame::two_piles
