#include <stddef.h>
int solution(int coin, int cards[], size_t size) {
  int n = size, top = 0, round = 1, price[1000], order[] = {0, 1, 2};
  for (int card = 0; card <= n; card++) price[card] = 9;
  while (top < n / 3) price[cards[top++]] = 0;
  for (; top < n; round++) {
    int held = 0;
    for (int card = 1; card <= n; card++) held += price[card] == 0;
    if (!held) break;
    for (int k = 0; k < 2 && top < n; k++) price[cards[top++]] = 1;
    int paid = 0;
    for (int k = 0; k < 3; k++)
      for (int card = 1; card <= n && !paid; card++)
        if (price[card] + price[n + 1 - card] == order[k] && coin >= order[k]) {
          coin -= order[k];
          price[card] = price[n + 1 - card] = 9;
          paid = 1;
        }
    if (!paid) break;
  }
  return round;
}
