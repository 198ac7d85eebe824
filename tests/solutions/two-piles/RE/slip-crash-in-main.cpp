#include <cstdio>
#include <vector>
int n, a[2001], b[2001], t[2002][2002];
int best() {
  int i, j;
  for (i = n; i--;) for (j = n; j--;)
    t[i][j] = b[j] < a[i] ? t[i][j + 1] + b[j] : t[i + 1][j] > t[i + 1][j + 1] ? t[i + 1][j] : t[i + 1][j + 1];
  return t[0][0];
}
int solution(std::vector<int> l, std::vector<int> r) {
  n = l.size();
  for (int i = 0; i < n; i++) a[i] = l[i], b[i] = r[i];
  return best();
}
int main() {
  scanf("%d", &n);
  std::vector<int> l, r;
  for (int i = 0; i < n; i++) scanf("%d", &l.at(i));
  printf("%d", solution(l, r));
}
