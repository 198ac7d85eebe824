#include <string.h>
int max(int a, int b) { return a > b ? a : b; }
int t[2002][2002];
char known[2002][2002];  // +
int n, *L, *R;
int f(int i, int j) {
  if (i == n || j == n) return 0;
  if (t[i][j]) return t[i][j];  // -
  if (known[i][j]) return t[i][j];  // +
  int best = -1e9;
  best = max(best, f(i + 1, j));
  best = max(best, f(i + 1, j + 1));
  if (R[j] < L[i]) best = max(best, R[j] + f(i, j + 1));
  known[i][j] = 1;  // +
  return t[i][j] = best;
}
int solution(int left[], size_t size, int right[], size_t same) {
  n = size, L = left, R = right;
  return f(0, 0);
}
