#include <stdio.h>
#include <string.h>
int n, L[2002], R[2002], d[2002][2002];
int max(int a, int b) { return a > b ? a : b; }
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", L + i);
  for (int i = 0; i < n; i++) scanf("%d", R + i);
  int score = 0;
  for (int i = 0, j = 0; i < n && j < n; j++) {
    int k = i;
    while (k < n && L[k] <= R[j]) k++;
    if (k < n) i = k, score += R[j];
    else i++;
  }
  printf("%d\n", score);
}
