// The score still to come, a row at a time from the bottom of the left pile.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int size = 0;
  std::cin >> size;
  std::vector<int> left(size);
  std::vector<int> right(size);
  for (int& card : left) std::cin >> card;
  for (int& card : right) std::cin >> card;

  std::vector<int> row(size + 1);
  for (int i = size - 1; i >= 0; --i) {
    const std::vector<int> below = row;
    for (int j = size - 1; j >= 0; --j) {
      row[j] = right[j] < left[i] ? right[j] + row[j + 1] : std::max(below[j], below[j + 1]);
    }
  }
  std::cout << row[0] << '\n';
}
