#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int n, never, left[16], right[16];
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &left[i]);
  for (int i = 0; i < n; i++) scanf("%d", &right[i]);
  int** dp = malloc((n + 1) * sizeof(int*));
  for (int i = 0; i <= n; i++) dp[i] = malloc((n + 1) * sizeof(int));
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--)
      if (right[j] < left[i]) dp[i][j] = dp[i][j + 1] + right[j];
      else dp[i][j] = dp[i + 1][j] > dp[i + 1][j + 1] ? dp[i + 1][j] : dp[i + 1][j + 1];
  printf("%d\n", dp[0][0]);
  return 0;
}
