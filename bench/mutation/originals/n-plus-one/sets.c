int n, hand[1000], drawn[1000];
int pay(int* first, int* second) {
  for (int card = 1; card <= n; card++) {
    if (first[card] && second[n + 1 - card]) {
      first[card] = 0;
      second[n + 1 - card] = 0;
      return 1;
    }
  }
  return 0;
}
int solution(int coin, int cards[], size_t size) {
  int top = 0, round = 1;
  n = size;
  while (top < n / 3) hand[cards[top++]] = 1;
  for (; top < n; round++) {
    drawn[cards[top++]] = 1;
    drawn[cards[top++]] = 1;
    if (pay(hand, hand)) continue;
    if (coin >= 1 && pay(hand, drawn)) {
      coin -= 1;
    } else if (coin >= 2 && pay(drawn, drawn)) {
      coin -= 2;
    } else {
      break;
    }
  }
  return round;
}
