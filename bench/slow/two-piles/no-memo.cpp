#include <bits/stdc++.h>
using namespace std;
int n, L[2001], R[2001];
int best(int i, int j) {
  if (i == n || j == n) return 0;
  int score = max(best(i + 1, j), best(i + 1, j + 1));
  return R[j] < L[i] ? max(score, R[j] + best(i, j + 1)) : score;
}
int main() {
  cin >> n;
  for (int i = 0; i < n; i++) cin >> L[i];
  for (int i = 0; i < n; i++) cin >> R[i];
  cout << best(0, 0);
}
