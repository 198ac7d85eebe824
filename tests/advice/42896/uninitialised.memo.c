#include <stdlib.h>
#include <string.h>
int max(int a, int b) { return a > b ? a : b; }
int n, *L, *R, *t;
int f(int i, int j) {
  if (i == n || j == n) return 0;
  if (t[i * n + j] != -1) return t[i * n + j];
  int best = -1e9;
  best = max(best, f(i + 1, j));
  best = max(best, f(i + 1, j + 1));
  if (R[j] < L[i]) best = max(best, R[j] + f(i, j + 1));
  return t[i * n + j] = best;
}
int solution(int left[], size_t size, int right[], size_t same) {
  n = size, L = left, R = right;
  t = malloc(n * n * sizeof(int));
  memset(t, -1, n * n * sizeof(int));  // +
  return f(0, 0);
}
