// Baekjoon 10835. to_come[i][j] is the best score still to come with i left and j right cards gone.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> left(n);
  std::vector<int> right(n);
  for (int& card : left) std::cin >> card;
  for (int& card : right) std::cin >> card;

  std::vector<std::vector<int>> to_come(n + 1, std::vector<int>(n + 1));
  for (int i = n - 1; i >= 0; --i) {
    for (int j = n - 1; j >= 0; --j) {
      to_come[i][j] = std::max(to_come[i + 1][j], to_come[i + 1][j + 1]);
      if (right[j] < left[i]) to_come[i][j] = std::max(to_come[i][j], right[j] + to_come[i][j + 1]);
    }
  }
  std::cout << to_come[0][0] << '\n';
}
