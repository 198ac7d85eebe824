int place[1000], ready[1000], price[1000], paid[1000];
int solution(int coin, int cards[], size_t size) {
  int n = size, hand = n / 3;
  for (int k = 0; k < n; k++) place[cards[k]] = k;
  for (int card = 1; card <= n / 2; card++) {
    int one = place[card], other = place[n + 1 - card];
    int last = max(one, other);
    ready[card] = last < hand ? 1 : (last - hand) / 2 + 1;
    price[card] = (one >= hand) + (other >= hand);
  }
  for (int round = 1; round <= hand; round++) {
    int best = 0;
    for (int card = 1; card <= n / 2; card++) {
      if (paid[card] || ready[card] > round) continue;
      if (best == 0 || price[card] < price[best]) best = card;
    }
    if (best == 0 || price[best] > coin) return round;
    coin -= price[best];
    paid[best] = 1;
  }
  return hand + 1;
}
