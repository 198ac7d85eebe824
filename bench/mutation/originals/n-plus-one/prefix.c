int place[1000], ready[1000][4];
int solution(int coin, int cards[], size_t size) {
  int n = size, hand = n / 3;
  for (int k = 0; k < n; k++) place[cards[k]] = k;
  for (int card = 1; card <= n / 2; card++) {
    int one = place[card], other = place[n + 1 - card];
    int last = max(one, other);
    ready[last < hand ? 1 : (last - hand) / 2 + 1][(one >= hand) + (other >= hand)]++;
  }
  int costless = 0, cheap = 0, dear = 0;
  for (int round = 1; round <= hand; round++) {
    costless += ready[round][0];
    cheap += ready[round][1];
    dear += ready[round][2];
    int bought = max(round - costless, 0);
    int dear_bought = max(bought - cheap, 0);
    int cheap_bought = bought - dear_bought;
    if (dear_bought > dear || cheap_bought + 2 * dear_bought > coin) return round;
  }
  return hand + 1;
}
