#include <stdio.h>
#include <string.h>
int n, L[2002], R[2002], d[2002][2002];
int max(int a, int b) { return a > b ? a : b; }
int f(int i, int j) {
  if (i == n || j == n) return 0;
  if (d[i][j]) return d[i][j];
  return d[i][j] = R[j] < L[i] ? R[j] + f(i, j + 1) : max(f(i + 1, j), f(i + 1, j + 1));
}
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", L + i);
  for (int i = 0; i < n; i++) scanf("%d", R + i);
  printf("%d\n", f(0, 0));
}
