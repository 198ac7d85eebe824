int seen[1000], price[1000], pairs[8];
void see(int n, int card, int cost) {
  seen[card] = 1;
  price[card] = cost;
  if (seen[n + 1 - card]) pairs[cost + price[n + 1 - card]]++;
}
int solution(int coin, int cards[], size_t size) {
  int n = size, round = 1;
  for (int k = 0; k < n / 3; k++) see(n, cards[k], 0);
  for (int top = n / 3; top < n; top += 2) {
    see(n, cards[top], 1);
    see(n, cards[top + 1], 1);
    int cost = 0;
    while (cost <= 2 && pairs[cost] == 0) cost++;
    if (cost > 2 || cost > coin) break;
    pairs[cost]--;
    coin -= cost;
    round++;
  }
  return round;
}
