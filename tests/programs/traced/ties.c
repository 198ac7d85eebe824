#include <stdlib.h>
int solution(int left[], size_t n, int right[], size_t right_len) {
  int** dp = malloc((n + 1) * sizeof(int*));
  for (int i = 0; i <= n; i++) dp[i] = calloc(n + 1, sizeof(int));
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--) {
      dp[i][j] = dp[i + 1][j] > dp[i + 1][j + 1] ? dp[i + 1][j] : dp[i + 1][j + 1];
      if (right[j] <= left[i])
        dp[i][j] = right[j] + dp[i][j + 1];
    }
  return dp[0][0];
}
