#include <stdio.h>
#include "../include/game.h"
int left[2000], right[2000];
int main(void) {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &left[i]);
  for (int i = 0; i < n; i++) scanf("%d", &right[i]);
  printf("%d\n", play(n, left, right));
}
