#include <stdio.h>
int a[2002], b[2002], dp[2002][2002];
int main(void) {
    int n, best;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) scanf("%d", &b[i]);
    for (int i = n - 1; i >= 0; i--)
        for (int j = n - 1; j >= 0; j--) {
            dp[i][j] = dp[i+1][j] > dp[i+1][j+1] ? dp[i+1][j] : dp[i+1][j+1];
            if (a[i] > b[j]) dp[i][j] = dp[i][j+1] + b[j];
        }
    for (int i = 0; i < n; i++) if (dp[i][0] > best) best = dp[i][0];
    printf("%d\n", best);
}
