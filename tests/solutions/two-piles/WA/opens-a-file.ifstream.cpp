#include <algorithm>
#include <fstream>
#include <iostream>
int n, l[2001], r[2001], dp[2002][2002];
int solution(int i, int j) {
  if (i == n || j == n) return 0;
  int& d = dp[i][j];
  if (d) return d - 1;
  int b = std::max(solution(i + 1, j), solution(i + 1, j + 1));
  if (r[j] < l[i]) b = std::max(b, r[j] + solution(i, j + 1));
  d = b + 1;
  return b;
}
int main() {
  std::ifstream in("input.txt");
  in >> n;
  for (int i = 0; i < n; i++) in >> l[i];
  for (int i = 0; i < n; i++) in >> r[i];
  std::cout << solution(0, 0);
}
