// The innermost loop of the dense engine. It fills a strip of the table of scores still to come,
// from right to left:
//
//   cell(i, j) = max(cell(i+1, j), right[j] < left[i] ? cell(i, j+1) + right[j] : cell(i+1, j+1))
//
// The strip lives in `depth` registers. Each lane owns `depth` neighbouring rows, and runs one
// column behind the lane below it, so a step needs only one move of data across lanes:
//
//   column      j  j+1 j+2
//   lane 2      .   .   1   #   #      0, 1: the cells that registers 0 and 1 get in this step
//               .   .   0   #   #      #:    done
//   lane 1      .   1   #   #   #      .:    to do
//               .   0   #   #   #
//   lane 0      1   #   #   #   #
//               0   #   #   #   #
//
// Lanes that hang over either end see right cards of 0, which always score nothing and so leave a
// row as it is. The ends need no special case.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cardgame::two_piles {

// The most lanes of any kernel.
inline constexpr std::size_t strip_margin = 16;

template <class Cell>
struct Strip {
  const int* left;    // a card for each row
  const Cell* right;  // a card for each column, with strip_margin zeros on both sides
  std::size_t columns;
  // In: the row below, and its corner at [columns]. Out: the top row, likewise.
  // It has strip_margin cells on both sides, and those before it are zero.
  Cell* row;
  Cell* column;  // in: the column after the strip; out: its first column
  Cell* record;  // null, or room for every register at every step
};

template <class Cell>
struct Kernel {
  std::size_t lanes;
  std::size_t depth;
  void (*sweep)(const Strip<Cell>&);

  [[nodiscard]] std::size_t rows() const { return lanes * depth; }
  [[nodiscard]] std::size_t record_size(std::size_t columns) const {
    return (columns + lanes - 1) * rows();
  }
  // Where a sweep over `columns` recorded cell (i, j).
  [[nodiscard]] std::size_t record_index(std::size_t columns, std::size_t i, std::size_t j) const {
    const std::size_t from_bottom = rows() - 1 - i;
    const std::size_t lane = from_bottom / depth;
    return (columns - 1 - j + lane) * rows() + from_bottom % depth * lanes + lane;
  }
};

struct Kernels {
  std::string_view name;
  Kernel<std::int32_t> narrow;
  Kernel<std::int64_t> wide;
};

// Those that this processor can run, fastest first. The last is the scalar one.
std::vector<Kernels> available_kernels();

// The vector kernels among them. Only a build with Highway has it.
std::vector<Kernels> vector_kernels();

}  // namespace cardgame::two_piles
