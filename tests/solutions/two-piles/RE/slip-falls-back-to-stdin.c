#include <stdio.h>
int main(void) {
  FILE *f = fopen("local.txt", "r");
  if (!f) f = stdin;
  int n, a, b;
  fscanf(f, "%d %d %d", &n, &a, &b);
  printf("%d\n", n / (a - b));
}
