#include <iostream>
#include <cstdio>
using namespace std;
int next, prev;
int n, a[2001], b[2001], t[2002][2002];
int best() {
  int i, j;
  for (i = n; i--;) for (j = n; j--;)
    t[i][j] = b[j] < a[i] ? t[i][j + 1] + b[j] : t[i + 1][j] > t[i + 1][j + 1] ? t[i + 1][j] : t[i + 1][j + 1];
  return t[0][0];
}
int main() {
  int i;
  scanf("%d", &n);
  for (i = 0; i < n; i++) scanf("%d", a + i);
  for (i = 0; i < n; i++) scanf("%d", b + i);
  next = best();
  cout << next;
}
