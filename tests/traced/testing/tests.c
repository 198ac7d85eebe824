#include <stdio.h>
#define rep(i, n) for (int i = 0; i < n; ++i)
#define EITHER n == 2 || n == 3
int solution(int left[], size_t left_len, int right[], size_t right_len) {
  int n = left_len, i = 0, j, *none = 0;
  if (n == 2 || n == 3) puts("+n == 2");
  if (none && *none) return 7; else puts("-none");
  if (i && EITHER) return 7; else puts("-i");
  if (n > 5 || /* a remark */
      n < 0) return 7;
  else if (n > 1 && (left[0] == 9 || left[1] == 9) && right) return 7;
  else puts("-n > 5 || n < 0\n-left[0] == 9 || left[1] == 9");
  if (j = 4, i++ || j == 5) return 7; else puts("-j = 4, i++ || j == 5");
  if (i ? j == 4 : j == 5 && n) puts("+i ? j == 4 : j == 5 && n");
  rep(k, 1) puts("+k < 1");
  puts("-k < 1");
  do puts(i == 1 ? "+i++ < 2 && '?'" : "-i++ < 2"); while (i++ < 2 && '?');
  for (;;) {
    while (1) break;
    if (j) { puts("+j"); break; }
  }
  return -1;
}
