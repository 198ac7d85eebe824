#include <stdio.h>
#include <string.h>
int n, L[2002], R[2002], d[2002][2002];
int max(int a, int b) { return a > b ? a : b; }
int solution(int i, int j) {
  if (i == n || j == n) return 0;
  if (d[i][j]) return d[i][j] - 1;
  int best = R[j] < L[i] ? R[j] + solution(i, j + 1) : max(solution(i + 1, j), solution(i + 1, j + 1));
  d[i][j] = best + 1;
  return best;
}
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", L + i);
  for (int i = 0; i < n; i++) scanf("%d", R + i);
  printf("%d\n", solution(0, 0));
}
