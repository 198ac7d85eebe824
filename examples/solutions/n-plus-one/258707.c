// Programmers 258707. Set drawn cards aside, and pay the cheapest pair in each round.
#include <stdbool.h>
#include <stddef.h>

int solution(int coin, int cards[], size_t cards_len) {
  const int n = (int)cards_len;
  bool seen[1000] = {false};
  int price[1000] = {0};
  int pairs[3] = {0};  // whole pairs that cost 0, 1 and 2 coins
  int round = 1;
  for (int i = 0; i < n; ++i) {
    const int card = cards[i];
    seen[card] = true;
    price[card] = i < n / 3 ? 0 : 1;
    if (seen[n + 1 - card]) ++pairs[price[card] + price[n + 1 - card]];
    if (i < n / 3 || i % 2 == 0) continue;  // pay after the second card of a draw

    int cost = 0;
    while (cost < 3 && pairs[cost] == 0) ++cost;
    if (cost == 3 || cost > coin) break;
    --pairs[cost];
    coin -= cost;
    ++round;
  }
  return round;
}
