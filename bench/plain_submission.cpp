// What a student submits: scanf and a static table.
#include <algorithm>
#include <array>
#include <cstdio>

std::array<int, 2000> left;
std::array<int, 2000> right;
std::array<std::array<int, 2001>, 2001> to_come;

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  for (int at = 0; at < 2 * n; ++at) {
    if (std::scanf("%d", at < n ? &left[at] : &right[at - n]) != 1) return 1;
  }
  for (int i = n - 1; i >= 0; --i) {
    for (int j = n - 1; j >= 0; --j) {
      to_come[i][j] = std::max(to_come[i + 1][j], to_come[i + 1][j + 1]);
      if (right[j] < left[i]) to_come[i][j] = std::max(to_come[i][j], right[j] + to_come[i][j + 1]);
    }
  }
  std::printf("%d\n", to_come[0][0]);
}
