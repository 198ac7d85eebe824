#include <algorithm>
#include <cstdio>
int n, a[2001], b[2001], t[2002][2002];
int main() {
  scanf("%d", &n);
  for (int i = 0; i < 2 * n; i++) scanf("%d", i < n ? a + i : b + i - n);
  for (int i = n; i--;)
    for (int j = n; j--;)
      t[i][j] = b[j] < a[i] ? t[i][j + 1] + b[j] : std::max(t[i + 1][j], t[i + 1][j + 1]);
  printf("%d\n", abs(t[0][0]));
}
