#include <string.h>
int max(int a, int b) { return a > b ? a : b; }
int t[2002][2002];
int solution(int L[], size_t size, int R[], size_t same) {
  int n = size;
  L--, R--;
  for (int i = 0; i <= n + 1; i++) memset(t[i], -1, (n + 2) * sizeof(int));
  t[1][1] = 0;
  for (int i = 1; i <= n + 1; i++)
    for (int j = 1; j <= n + 1; j++) {
      if (j <= n) t[i][j] = max(t[i][j], t[i - 1][j]);
      t[i][j] = max(t[i][j], t[i - 1][j - 1]);
      if (i <= n && t[i][j - 1] >= 0 && R[j - 1] < L[i]) t[i][j] = max(t[i][j], t[i][j - 1] + R[j - 1]);
    }
  int best = 0;
  for (int k = 1; k <= n + 1; k++) best = max(best, t[k][n + 1]);  // -
  for (int i = 0; i <= n + 1; i++) for (int j = 0; j <= n + 1; j++) best = max(best, t[i][j]);  // +
  return best;
}
