#include <cstdio>
#include <algorithm>
int n, L[2000], R[2000], dp[2002][2002];
void readPile(int *a) { for (int i = 1; i <= n; i++) scanf("%d", &a[i]); }
int best(int *l, int *r) {
  for (int i = n; i >= 1; i--) for (int j = n; j >= 1; j--)
    dp[i][j] = r[j] < l[i] ? r[j] + dp[i][j + 1] : std::max(dp[i + 1][j], dp[i + 1][j + 1]);
  return dp[1][1];
}
int main() { scanf("%d", &n); readPile(L); readPile(R); printf("%d\n", best(L, R)); }
