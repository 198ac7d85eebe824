#include <string.h>
int max(int a, int b) { return a > b ? a : b; }
int t[2002][2002];
int solution(int L[], size_t size, int R[], size_t same) {
  int n = size;
  for (int i = 0; i <= n; i++) memset(t[i], -1, (n + 1) * sizeof(int));
  t[0][0] = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      if (t[i][j] < 0) continue;
      t[i + 1][j] = max(t[i + 1][j], t[i][j]);
      t[i + 1][j + 1] = max(t[i + 1][j + 1], t[i][j]);
      if (R[j] < L[i]) t[i][j + 1] = max(t[i][j + 1], t[i][j] + R[j]);
    }
  int best = -1;
  for (int k = 0; k < n; k++) best = max(best, t[k][n]);  // -
  for (int i = 0; i <= n; i++) for (int j = 0; j <= n; j++) best = max(best, t[i][j]);  // +
  return best;
}
