#include "anti_diagonal.hpp"

#include <algorithm>

namespace {

void fill(int count, const int* __restrict left, const int* __restrict right,
          const int* __restrict next, const int* __restrict after, int* __restrict cells) {
  for (int i = 0; i < count; ++i) {
    const int scored = right[i] + next[i];
    const int discarded = std::max(next[i + 1], after[i + 1]);
    cells[i] = right[i] < left[i] ? scored : discarded;
  }
}

}  // namespace

int anti_diagonal_score(const std::vector<int>& left, const std::vector<int>& right) {
  const int size = static_cast<int>(left.size());
  const std::vector<int> reversed(right.rbegin(), right.rend());
  std::vector<int> cells(size + 1);
  std::vector<int> next(size + 1);
  std::vector<int> after(size + 1);
  for (int sum = 2 * size - 2; sum >= 0; --sum) {
    const int first = std::max(0, sum - size + 1);
    fill(std::min(sum, size - 1) - first + 1, &left[first], &reversed[size - 1 - sum + first],
         &next[first], &after[first], &cells[first]);
    after.swap(next);
    next.swap(cells);
  }
  return next[0];
}
