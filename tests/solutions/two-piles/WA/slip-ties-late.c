#include <stdio.h>
#include <string.h>
int n, L[2002], R[2002], d[2002][2002];
int max(int a, int b) { return a > b ? a : b; }
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", L + i);
  for (int i = 0; i < n; i++) scanf("%d", R + i);
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--)
      d[i][j] = R[j] < L[i] + (j >= 4) ? R[j] + d[i][j + 1] : max(d[i + 1][j], d[i + 1][j + 1]);
  printf("%d\n", d[0][0]);
}
