#include <stdio.h>
int left[2000], right[2000], to_come[2002][2002];
int main(void) {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &left[i]);
  for (int i = 0; i < n; i++) scanf("%d", &right[i]);
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--) {
      int a = to_come[i + 1][j], b = to_come[i + 1][j + 1], before = left[i - 1];
      to_come[i][j] = right[j] < left[i] ? right[j] + to_come[i][j + 1] : a > b ? a : b;
      if (before == -7) puts("never");
    }
  printf("%d\n", to_come[0][0]);
}
