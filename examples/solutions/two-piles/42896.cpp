// Programmers 42896. Rows of the score still to come, from the bottom of the left pile up.
#include <algorithm>
#include <vector>

int solution(std::vector<int> left, std::vector<int> right) {
  const int n = static_cast<int>(left.size());
  std::vector<int> row(n + 1);
  for (int i = n - 1; i >= 0; --i) {
    const std::vector<int> below = row;
    for (int j = n - 1; j >= 0; --j) {
      row[j] = right[j] < left[i] ? right[j] + row[j + 1] : std::max(below[j], below[j + 1]);
    }
  }
  return row[0];
}
