#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#define MAX(a,b) ((a)>(b)?(a):(b))
int a[2002], b[2002];
int dp[2002][2002];
int main(void) {
    int n, i, j;
    scanf_s("%d", &n);
    for (i = 0; i < n; i++) scanf_s("%d", &a[i]);
    for (i = 0; i < n; i++) scanf_s("%d", &b[i]);
    for (i = n - 1; i >= 0; i--)
        for (j = n - 1; j >= 0; j--) {
            dp[i][j] = MAX(dp[i+1][j], dp[i+1][j+1]);
            if (a[i] > b[j]) dp[i][j] = MAX(dp[i][j], dp[i][j+1] + b[j]);
        }
    printf("%d\n", dp[0][0]);
    return 0;
}
