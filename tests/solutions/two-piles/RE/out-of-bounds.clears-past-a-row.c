#include <stdio.h>
#include <stdlib.h>
int L[2001], R[2001];
int *dp[2002];
int main(void) {
  int n; scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &L[i]);
  for (int i = 0; i < n; i++) scanf("%d", &R[i]);
  for (int i = 0; i <= n; i++) {
    dp[i] = malloc(n * sizeof(int));
    for (int j = 0; j <= n; j++) dp[i][j] = 0;
  }
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--) {
      int a = dp[i + 1][j], b = j + 1 < n ? dp[i + 1][j + 1] : 0;
      dp[i][j] = R[j] < L[i] ? R[j] + (j + 1 < n ? dp[i][j + 1] : 0) : a > b ? a : b;
    }
  printf("%d\n", dp[0][0]);
}
