#include <stdio.h>
#include <stdlib.h>
#define V(x) printf("%s=%d;", #x, x)
#define ROW(x) printf("%s=%d %d;", #x, x[0], x[1])
#define GRID(x) printf("%s=%d %d %d %d;", #x, x[0][0], x[0][1], x[1][0], x[1][1])
#define SAY(...) say((V(count), __VA_ARGS__))
#define GO V(i), V(j), GRID(memo)
#define PLAY ROW(queue), V(head), GRID(table), ROW(row)
int count;
int say(int printed) { return 0; }
int go(int memo[][2], int i, int j) {
  SAY(GO);
  if (i == 2 || memo[i][j] > 0) return 1;
  count++;
  SAY(GO);
  int best;
  SAY(GO, printf("best=?"));
  best = go(memo, i + 1, j) + go(memo, i + 1, 1 + SAY(GO, printf("best=?")));
  SAY(GO, V(best));
  int* cell = &memo[i][j];
  SAY(GO, V(best), printf("cell=%d", *cell));
  *cell = best;
  return best + SAY(GO, V(best), printf("cell=%d", *cell));
}
void leave_unset(int k) {
  int cells[2], *block = malloc(2 * sizeof(int));
  SAY(V(k), printf("cells=? ?;block=? ?"));
  cells[k] = block[1 - k] = 0;
  SAY(V(k), printf(k ? "cells=? 0;block=0 ?" : "cells=0 ?;block=? 0"));
  free(block);
  SAY(V(k), printf(k ? "cells=? 0;block=?" : "cells=0 ?;block=?"));
}
int play(void) {
  int queue[2] = {0, 1}, head = 0, table[2][2] = {0}, *row = table[1];
  SAY(PLAY);
  while (head < 2) {
    SAY(PLAY);
    go(table, 0, queue[head++] + SAY(PLAY));
    SAY(PLAY);
  }
  for (int k = 0; k + SAY(PLAY, V(k)) < 2; k++) {
    int last;
    SAY(PLAY, V(k), printf("last=?"));
    last = row[k] = 7;
    leave_unset(k + SAY(PLAY, V(k), V(last)));
  }
  return SAY(PLAY);
}
int solution(int left[], size_t left_len, int right[], size_t right_len) { return play() + 1; }
