#include <stdio.h>
#include <string.h>
int n, L[2002], R[2002], d[2002][2002];
int max(int a, int b) { return a > b ? a : b; }
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", L + i);
  for (int i = 0; i < n; i++) scanf("%d", R + i);
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= n; j++) d[i][j] = 0;
  d[0][0] = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      if (d[i][j] < 0) continue;
      d[i + 1][j] = max(d[i + 1][j], d[i][j]);
      d[i + 1][j + 1] = max(d[i + 1][j + 1], d[i][j]);
      if (R[j] < L[i]) d[i][j + 1] = max(d[i][j + 1], d[i][j] + R[j]);
    }
  int best = 0;
  for (int i = 0; i <= n; i++) best = max(best, max(d[i][n], d[n][i]));
  printf("%d\n", best);
}
