#include <stdio.h>
char block[1 << 20];
int main(void) {
  getchar();
  FILE* log = fopen("log.txt", "w");
  for (int i = 0; i < 80; i++) fwrite(block, 1, sizeof block, log);
  fclose(log);
  puts("0");
}
