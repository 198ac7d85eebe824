#include <stdio.h>
int L[2001], R[2001]; long a[2002], b[2002];
int main(void) {
  int n; scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &L[i]);
  for (int i = 0; i < n; i++) scanf("%d", &R[i]);
  /* score * 10000 + number of scoring moves */
  for (int i = n - 1; i >= 0; i--) {
    for (int j = 0; j <= n; j++) b[j] = a[j];
    for (int j = n - 1; j >= 0; j--)
      a[j] = R[j] < L[i] ? R[j] * 10000L + 1 + a[j + 1] : b[j] > b[j + 1] ? b[j] : b[j + 1];
  }
  printf("%ld\n", a[0] / 10000);
}
