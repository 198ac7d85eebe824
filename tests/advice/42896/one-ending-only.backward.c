#include <string.h>
int max(int a, int b) { return a > b ? a : b; }
int t[2002][2002];
int solution(int L[], size_t size, int R[], size_t same) {
  int n = size;
  for (int j = 0; j < n; j++) t[n][j] = -1e9;  // -
  for (int j = 0; j < n; j++) t[n][j] = 0;  // +
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--) {
      t[i][j] = max(t[i + 1][j], t[i + 1][j + 1]);
      if (R[j] < L[i]) t[i][j] = max(t[i][j], R[j] + t[i][j + 1]);
    }
  return max(t[0][0], 0);
}
