#include <stddef.h>
int n, price[1001], ready[3];
void see(int card, int cost) {
  price[card] = cost + 1;
  if (price[n + 1 - card]) ready[cost + price[n + 1 - card] - 1]++;
}
int solution(int coin, int cards[], size_t size) {
  n = size;
  int hand = 6;  // -
  int hand = n / 3;  // +
  int round = 1;
  for (int k = 0; k < hand; k++) see(cards[k], 0);
  for (int k = hand; k < n; k += 2) {
    see(cards[k], 1), see(cards[k + 1], 1);
    int cost = 0;
    while (cost < 3 && !ready[cost]) cost++;
    if (cost < 0 || cost > 2 || cost > coin) break;
    ready[cost]--;
    coin -= cost, round++;
  }
  return round;
}
