/** Programmers 258707. Set drawn cards aside, and pay the cheapest pair in each round. */
class Solution {
  public int solution(int coin, int[] cards) {
    int n = cards.length;
    Integer[] price = new Integer[n + 1];
    int[] pairs = new int[3]; // whole pairs that cost 0, 1 and 2 coins
    int round = 1;
    for (int i = 0; i < n; i++) {
      int card = cards[i];
      price[card] = i < n / 3 ? 0 : 1;
      if (price[n + 1 - card] != null) {
        pairs[price[card] + price[n + 1 - card]]++;
      }
      if (i < n / 3 || i % 2 == 0) {
        continue; // pay after the second card of a draw
      }

      int cost = 0;
      while (cost < 3 && pairs[cost] == 0) {
        cost++;
      }
      if (cost == 3 || cost > coin) {
        break;
      }
      pairs[cost]--;
      coin -= cost;
      round++;
    }
    return round;
  }
}
