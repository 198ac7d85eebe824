#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define REP(i, n) for (int i = 0; i < (n); i++)
typedef struct Cell { int i, j; struct Cell* next; } Cell;
int left[2001], right[2001], dp[2001][2001], size, n;
#ifdef LOCAL
int only_at_home;
#endif
int go(int memo[][2001], int i, int j) {
  if (i == n || j == n) return 0;
  int* known = &memo[i][j];
  if (*known != -1) return *known;
  if (right[j] < left[i]) return memo[i][j] = right[j] + go(memo, i, j + 1);
  int down = go(memo, i + 1, j), both = go(memo, i + 1, j + 1);
  return memo[i][j] = MAX(down, both);
}
int main(int argc, char** argv) {
  scanf("%d", &n);
  REP(i, n) scanf("%d", &left[i]);
  REP(i, n) scanf("%d", &right[i]);
  REP(i, 2001) REP(j, 2001) dp[i][j] = -1;
  printf("%d\n", go(dp, 0, 0));
  int** rows = malloc(2 * sizeof(int*));
  int* unset;
  rows[0] = calloc(n, sizeof rows[0][0]), rows[1] = NULL;
  bool seen[n][2];
  for (register int i = 0; i < n; ++i) seen[i][0] = seen[i][1] = false;
  Cell last = {1, 2, NULL}, first = {0, 0, &last};
  unsigned long long most = -1;
  double half = 0.5;
  char letter = 'a';
  switch (n) {
    case 2: ;
      int skipped = 1;
    case 3: rows[0][1] += 4; break;
    default: goto end;
  }
  do seen[--n][1] = true; while (n > 1);
end:
  fputs("done", stderr);
  return 0;
}
