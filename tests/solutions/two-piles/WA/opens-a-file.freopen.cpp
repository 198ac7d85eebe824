#include <cstdio>
int a[2002], b[2002], d[2002][2002];
int main() {
  freopen("input.txt", "r", stdin);
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  for (int i = 0; i < n; i++) scanf("%d", b + i);
  for (int i = n - 1; i >= 0; i--)
    for (int j = n - 1; j >= 0; j--)
      d[i][j] = b[j] < a[i] ? b[j] + d[i][j + 1]
                            : (d[i + 1][j] > d[i + 1][j + 1] ? d[i + 1][j] : d[i + 1][j + 1]);
  printf("%d\n", d[0][0]);
}
