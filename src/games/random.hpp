// A seeded generator (SplitMix64) that gives the same numbers everywhere, which
// std::uniform_int_distribution and std::shuffle do not. A seed must keep giving the same deals.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cardgame {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  // Both ends are included.
  int between(int low, int high) {
    return low + static_cast<int>(next() % (static_cast<std::uint64_t>(high - low) + 1));
  }

  bool one_in(int times) { return between(1, times) == 1; }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t size = items.size(); size > 1; --size) {
      std::swap(items[size - 1], items[next() % size]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace cardgame
