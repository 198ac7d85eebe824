#include <string.h>
int max(int a, int b) { return a > b ? a : b; }
int solution(int L[], size_t size, int R[], size_t same) {
  int n = size, t[n + 1][n + 1];
  memset(t, 0, sizeof t);
  for (int i = n; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--) {
      if (i >= n) continue;  // +
      t[i][j] = max(t[i + 1][j], t[i + 1][j + 1]);
      if (R[j] < L[i]) t[i][j] = max(t[i][j], R[j] + t[i][j + 1]);
    }
  return t[0][0];
}
